package ui

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	fynestorage "fyne.io/fyne/v2/storage"
)

// ChooseFile asks for an existing file with an extension, such as ".vox".
func (s *Shell) ChooseFile(extension string, chosen func(path string)) {
	picker := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			s.ShowError("The file cannot be opened", err)
		} else if file != nil {
			file.Close()
			chosen(file.URI().Path())
		}
	}, s.Window)
	picker.SetFilter(fynestorage.NewExtensionFileFilter([]string{extension}))
	s.showPicker(picker)
}

// saveFile asks where to put data, offering a name.
func (s *Shell) saveFile(name string, data []byte) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err == nil && file != nil {
			_, err = file.Write(data)
			if err = errors.Join(err, file.Close()); err == nil {
				s.Notify("Saved as " + file.URI().Path())
			}
		}
		if err != nil {
			s.ShowError("The file cannot be saved", err)
		}
	}, s.Window)
	picker.SetFileName(name)
	s.showPicker(picker)
}

func (s *Shell) showPicker(picker *dialog.FileDialog) {
	picker.SetOnClosed(func() {
		s.dialogs = slices.DeleteFunc(s.dialogs, func(d openDialog) bool { return d.Content == nil })
	})
	picker.SetView(dialog.ListView)
	picker.Show()
	picker.Resize(smallestWindow.SubtractWidthHeight(64, 96))
	s.dialogs = append(s.dialogs, openDialog{hide: picker.Hide})
	s.noticeCover()
}
