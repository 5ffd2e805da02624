package filepicker

import (
	"cmp"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/background"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/filepicker/folder"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var lastFolder = prefs.Setting[string]{Key: "folder"}

// browser is one open file dialog.
type browser struct {
	Picker
	extension     string
	addsExtension bool // to a name typed without one
	chosen        func(path string, exists bool)

	dir      string
	listings int // counts requests, so that a slow folder cannot replace a later one
	entries  []folder.Entry
	selected int    // -1 for none
	name     string // what the field goes back to in each new folder

	content        fyne.CanvasObject
	place, problem *widgets.Text
	list           *widgets.List
	field          *widgets.Entry
}

func newBrowser(picker Picker, extension, name string) *browser {
	b := &browser{
		Picker: picker, extension: extension, name: name, dir: folder.Home(), selected: -1,
		place:   widgets.NewCaption("").Shortened(),
		problem: widgets.NewText("", look.Small+1, look.Danger).Shortened(),
		field:   widgets.NewEntry(say.Text("Choose above, or type a name or a path")),
	}
	b.field.SetText(name)
	b.list = widgets.NewList(func() int { return len(b.entries) }, newEntryRow, b.fillRow)
	b.list.OnSelected = b.clicked

	places := widgets.Row(0, widgets.NewQuietButton(say.Text("Home (folder)"), theme.HomeIcon(), func() { b.goTo(folder.Home()) }))
	background.Run(b.Tasks, func() ([]folder.Place, error) { return folder.Places(), nil }, func(found []folder.Place, _ error) {
		for _, place := range found {
			places.Add(widgets.NewQuietButton(say.Text(place.Label), nil, func() { b.goTo(place.Path) }))
		}
	})
	files := container.NewStack(widgets.NewSurface(look.Ground), widgets.Pad(1, 1, b.list))
	b.content = widgets.AtLeast(76*look.Unit, dialog.ReadingSize.Height,
		widgets.Sandwich(1, widgets.Column(0.5, places, b.place), files, widgets.Column(0.5, b.field, b.problem)))
	return b
}

func newEntryRow() fyne.CanvasObject {
	name := widgets.NewText("", look.Body, look.Ink).Shortened()
	return widgets.Pad(1, 0.5, widgets.Beside(1, widget.NewIcon(nil), name, nil))
}

func (b *browser) fillRow(index int, row fyne.CanvasObject) {
	parts, entry := row.(*fyne.Container).Objects[0].(*fyne.Container).Objects, b.entries[index]
	icon, name := theme.FileIcon(), entry.Name
	if entry == folder.Parent {
		icon, name = theme.MoveUpIcon(), say.Text("Up one folder")
	} else if entry.IsFolder {
		icon = theme.FolderIcon()
	}
	parts[0].(*widget.Icon).SetResource(icon)
	parts[1].(*widgets.Text).SetText(name)
}

func (b *browser) show(title, action string) {
	b.Dialogs.Show(dialog.Dialog{Title: title, Content: b.content, Action: action, OnAction: b.accept, Press: b.press})
	b.fill(b.name)
	b.listFolder(cmp.Or(lastFolder.Get(b.Prefs), b.dir), func(error) { b.goTo(folder.Home()) })
}

func (b *browser) goTo(dir string) {
	b.listFolder(dir, func(err error) { b.problem.SetText(say.Cause(err)) })
}

func (b *browser) listFolder(dir string, failed func(error)) {
	b.listings++
	listing := b.listings
	background.Run(b.Tasks, func() ([]folder.Entry, error) { return folder.List(dir, b.extension) },
		func(entries []folder.Entry, err error) {
			switch {
			case listing != b.listings:
			case err != nil:
				failed(err)
			default:
				b.dir, b.entries, b.selected = dir, entries, -1
				b.place.SetText(dir)
				b.problem.SetText("")
				b.list.UnselectAll()
				b.list.ScrollToTop()
				b.list.Refresh()
			}
		})
}

func (b *browser) press(event input.Event) bool {
	_, step := event.Command.Step()
	if next := b.selected + step; step != 0 && next >= 0 && next < len(b.entries) {
		b.offer(next)
		b.list.Select(next)
	}
	return step != 0
}

// clicked opens a folder at once. A file waits for the button, or Enter.
func (b *browser) clicked(index int) {
	if index == b.selected { // by the keys
		return
	}
	if b.offer(index); b.entries[index].IsFolder {
		b.accept()
	}
}

func (b *browser) offer(index int) {
	b.selected = index
	b.fill(b.entries[index].Name)
}

func (b *browser) fill(text string) {
	b.field.SetText(text)
	b.field.SelectAll()
	focus.Set(b.field)
}

// accept goes into the folder that the field names, or chooses the file.
func (b *browser) accept() {
	path := folder.Resolve(b.dir, b.field.Text)
	background.Run(b.Tasks, func() (os.FileInfo, error) {
		info, err := os.Stat(path)
		if b.addsExtension && filepath.Ext(path) == "" && (err != nil || !info.IsDir()) {
			path += b.extension
			return os.Stat(path)
		}
		return info, err
	}, func(info os.FileInfo, err error) {
		switch {
		case !b.Dialogs.IsOnTop(b.content):
		case err == nil && info.IsDir():
			b.fill(b.name)
			b.goTo(path)
		default:
			lastFolder.Set(b.Prefs, b.dir)
			b.chosen(path, err == nil)
		}
	})
}
