package tetris

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// keyField shows a bound key. After a click, Enter or Space it listens for another.
type keyField struct {
	widgets.Control
	onListen func(listening bool)
	// onKey is offered each key while the field listens, until it takes one.
	onKey func(keys.Key) bool

	shell     *ui.Shell
	position  *fyne.KeyName
	listening bool
}

func newKeyField(shell *ui.Shell, position *fyne.KeyName) *keyField {
	f := &keyField{shell: shell, position: position}
	f.ExtendBaseWidget(f)
	return f
}

func (f *keyField) listen(listening bool) {
	f.listening = listening
	f.onListen(listening)
	f.Refresh()
}

func (f *keyField) Tapped(*fyne.PointEvent) {
	f.shell.Focus(f)
	f.listen(true)
}

func (*keyField) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (f *keyField) FocusLost() {
	f.Control.FocusLost()
	f.listen(false)
}

func (f *keyField) KeyDown(event *fyne.KeyEvent) {
	switch key := keys.Of(event); {
	case f.listening:
		if key.Name == fyne.KeyEscape || f.onKey(key) {
			f.listen(false)
		}
	case widgets.Activates(event):
		f.listen(true)
	default:
		f.Control.KeyDown(event)
	}
}

func (f *keyField) CreateRenderer() fyne.WidgetRenderer {
	face, legend := widgets.NewSurface(look.Raised), widgets.NewHeading("", look.Small+1).Centered().Shortened()
	face.Radius = look.Unit
	return (&widgets.Renderer{
		Widget: f,
		Parts:  []fyne.CanvasObject{face, legend},
		Least:  func() fyne.Size { return fyne.NewSize(7*look.Unit, 4*look.Unit) },
		Arrange: func(size fyne.Size) {
			face.Resize(size)
			legend.Resize(size)
		},
		Update: func() {
			face.Color, face.Outline, legend.Color, legend.Text = look.Raised, look.Line, look.Ink, keys.Cap(*f.position)
			switch {
			case f.listening:
				face.Color, legend.Color, legend.Text = look.Accented, look.OnAccent, "Press…"
			case *f.position == fyne.KeyUnknown:
				face.Color, legend.Color, legend.Text = look.Panel, look.Quiet, "+"
			}
			if f.Focused() {
				face.Outline = look.Ink
			}
		},
	}).Ready()
}
