package ui

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/storage"
	"gridcade/ui/internal/folder"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var lastFolder = Setting[string]{Key: "folder"}

// picker is the file dialog. Fyne's own takes no typed path, and ignores Enter and Esc.
type picker struct {
	shell         *Shell
	extension     string
	addsExtension bool // to a name typed without one
	chosen        func(path string, exists bool)

	dir      string
	entries  []folder.Entry
	selected int    // -1 for none
	name     string // what the field goes back to in each new folder

	content        fyne.CanvasObject
	place, problem *widgets.Text
	list           *widgets.List
	field          *widgets.Entry
}

func newPicker(s *Shell, extension, name string) *picker {
	p := &picker{
		shell: s, extension: extension, name: name, dir: folder.Home(), selected: -1,
		place:   widgets.NewCaption("").Shortened(),
		problem: widgets.NewText("", look.Small+1, look.Danger).Shortened(),
		field:   widgets.NewEntry("Choose above, or type a name or a path"),
	}
	p.field.SetText(name)
	p.list = widgets.NewList(func() int { return len(p.entries) }, newEntryRow, p.fillRow)
	p.list.OnSelected = p.clicked

	places := widgets.Row(0, widgets.NewQuietButton("Home", theme.HomeIcon(), func() { p.goTo(folder.Home()) }))
	for _, place := range folder.Places() {
		places.Add(widgets.NewQuietButton(place, nil, func() { p.goTo(filepath.Join(folder.Home(), place)) }))
	}
	files := container.NewStack(widgets.NewSurface(look.Ground), widgets.Pad(1, 1, p.list))
	p.content = widgets.AtLeast(76*look.Unit, readingSize.Height,
		widgets.Sandwich(1, widgets.Column(0.5, places, p.place), files, widgets.Column(0.5, p.field, p.problem)))
	return p
}

func newEntryRow() fyne.CanvasObject {
	name := widgets.NewText("", look.Body, look.Ink).Shortened()
	return widgets.Pad(1, 0.5, widgets.Beside(1, widget.NewIcon(nil), name, nil))
}

func (p *picker) fillRow(index int, row fyne.CanvasObject) {
	parts, entry := row.(*fyne.Container).Objects[0].(*fyne.Container).Objects, p.entries[index]
	icon, name := theme.FileIcon(), entry.Name
	if entry == folder.Parent {
		icon, name = theme.MoveUpIcon(), "Up one folder"
	} else if entry.IsFolder {
		icon = theme.FolderIcon()
	}
	parts[0].(*widget.Icon).SetResource(icon)
	parts[1].(*widgets.Text).SetText(name)
}

func (p *picker) show(title, action string) {
	p.shell.ShowDialog(Dialog{Title: title, Content: p.content, action: action, act: p.accept, key: p.keyDown})
	p.shell.Focus(p.field)
	p.field.SelectAll()
	p.goTo(p.dir)
	if last := lastFolder.Get(p.shell); last != "" {
		p.goTo(last)
	}
}

func (p *picker) isOnTop() bool {
	dialogs := p.shell.dialogs
	return len(dialogs) > 0 && dialogs[len(dialogs)-1].Content == p.content
}

func (p *picker) goTo(dir string) {
	Load(p.shell, func(*storage.Store) ([]folder.Entry, error) { return folder.List(dir, p.extension) },
		func(entries []folder.Entry, err error) {
			if err != nil {
				p.problem.SetText(err.Error())
				return
			}
			p.dir, p.entries, p.selected = dir, entries, -1
			p.place.SetText(dir)
			p.problem.SetText("")
			p.list.UnselectAll()
			p.list.ScrollToTop()
			p.list.Refresh()
		})
}

func (p *picker) keyDown(key keys.Key) {
	step := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key.Name]
	if next := p.selected + step; step != 0 && next >= 0 && next < len(p.entries) {
		p.offer(next)
		p.list.Select(next)
	}
}

// clicked opens a folder at once. A file waits for the button, or Enter.
func (p *picker) clicked(index int) {
	if index == p.selected { // by the keys
		return
	}
	if p.offer(index); p.entries[index].IsFolder {
		p.accept()
	}
}

func (p *picker) offer(index int) {
	p.selected = index
	p.fill(p.entries[index].Name)
}

func (p *picker) fill(text string) {
	p.field.SetText(text)
	p.field.SelectAll()
	p.shell.Focus(p.field)
}

// accept goes into the folder that the field names, or chooses the file.
func (p *picker) accept() {
	path := folder.Resolve(p.dir, p.field.Text)
	Load(p.shell, func(*storage.Store) (os.FileInfo, error) {
		info, err := os.Stat(path)
		if p.addsExtension && filepath.Ext(path) == "" && (err != nil || !info.IsDir()) {
			path += p.extension
			return os.Stat(path)
		}
		return info, err
	}, func(info os.FileInfo, err error) {
		switch {
		case !p.isOnTop():
		case err == nil && info.IsDir():
			p.fill(p.name)
			p.goTo(path)
		default:
			lastFolder.Set(p.shell, p.dir)
			p.chosen(path, err == nil)
		}
	})
}
