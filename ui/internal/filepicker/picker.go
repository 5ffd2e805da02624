// Package filepicker asks for a file to open or to save. Fyne's own dialog takes
// no typed path, and ignores Enter and Esc.
package filepicker

import (
	"os"
	"path/filepath"

	"gridcade/ui/internal/background"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
)

// Picker opens file dialogs. It touches the disk only through Tasks, since any
// folder may be on a drive that has stalled.
type Picker struct {
	Dialogs *dialog.Stack
	Tasks   *background.Tasks
	Prefs   *prefs.Prefs
}

// Open asks for an existing file with an extension, such as ".vox", or with "" for any.
func (p Picker) Open(title, extension string, chosen func(path string)) {
	b := newBrowser(p, extension, "")
	b.chosen = func(path string, exists bool) {
		if !exists {
			b.problem.SetText(say.Text("There is no file named %s here.", filepath.Base(path)))
			return
		}
		p.Dialogs.Close()
		chosen(path)
	}
	b.show(title, say.Text("Open (a file)"))
}

// Save asks where to put data, offering a name whose extension the file will have.
// Then it calls saved, which may be nil.
func (p Picker) Save(title, name string, data []byte, saved func(path string)) {
	b := newBrowser(p, filepath.Ext(name), name)
	b.addsExtension = true
	b.chosen = func(path string, exists bool) {
		if exists {
			p.Dialogs.Ask(say.Text("Replace the file?"), say.Text("%s already exists.", path), say.Text("Replace"), func() { b.write(path, data, saved) })
		} else {
			b.write(path, data, saved)
		}
	}
	b.show(title, say.Text("Save"))
}

func (b *browser) write(path string, data []byte, saved func(path string)) {
	b.Tasks.Complete(func() {
		err := os.WriteFile(path, data, 0o644)
		b.Tasks.Do(func() {
			switch onTop := b.Dialogs.IsOnTop(b.content); {
			case err != nil && onTop:
				b.problem.SetText(say.Cause(err))
			case err != nil:
				b.Dialogs.Announce("The file was not saved: %v", err)
			case onTop:
				b.Dialogs.Close()
				fallthrough
			default:
				b.Dialogs.Announce("Saved as %s", path)
				if saved != nil {
					saved(path)
				}
			}
		})
	})
}
