package ui

import (
	"fmt"
	"os"
	"path/filepath"

	"gridcade/storage"
)

// ChooseFile asks for an existing file with an extension, such as ".vox".
func (s *Shell) ChooseFile(title, extension string, chosen func(path string)) {
	p := newPicker(s, extension, "")
	p.chosen = func(path string, exists bool) {
		if !exists {
			p.problem.SetText(fmt.Sprintf("There is no file named %s here.", filepath.Base(path)))
			return
		}
		s.closeDialog()
		chosen(path)
	}
	p.show(title, "Open")
}

// saveFile asks where to put data, offering a name whose extension the file will have.
func (s *Shell) saveFile(title, name string, data []byte) {
	p := newPicker(s, filepath.Ext(name), name)
	p.addsExtension = true
	write := func(path string) {
		Load(s, func(*storage.Store) (string, error) { return path, os.WriteFile(path, data, 0o644) },
			func(path string, err error) {
				if err != nil {
					p.problem.SetText(err.Error())
					return
				}
				if p.isOnTop() {
					s.closeDialog()
				}
				s.Notify("Saved as " + path)
			})
	}
	p.chosen = func(path string, exists bool) {
		if exists {
			s.Ask("Replace the file?", path+" already exists.", "Replace", func() { write(path) })
		} else {
			write(path)
		}
	}
	p.show(title, "Save")
}
