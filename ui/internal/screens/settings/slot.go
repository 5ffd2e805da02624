package settings

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// slotField shows one key or button of a command, and lets the player change it.
type slotField struct {
	widgets.Control
	page     *controlsPage
	row      int
	slot     input.Slot
	keepsTab bool
}

func newSlotField(page *controlsPage, row int, slot input.Slot) *slotField {
	f := &slotField{page: page, row: row, slot: slot}
	f.ExtendBaseWidget(f)
	return f
}

func (f *slotField) binding() input.Binding { return f.page.in.Bindings(f.page.scheme)[f.row] }
func (f *slotField) source() input.Source   { return f.binding().Sources[f.slot] }
func (f *slotField) listening() bool        { return f.page.listener.owner == f }

// bind puts a stroke in the slot. The zero Stroke empties it.
func (f *slotField) bind(stroke input.Stroke) {
	f.page.in.Bind(f.page.scheme, f.binding().Command, f.slot, stroke)
}

// Press implements input.Handler.
func (f *slotField) Press(event input.Event) bool {
	switch {
	case event.Activates():
		f.Tapped(nil)
	case event.Command == input.Erase:
		f.bind(input.Stroke{})
	default:
		return false
	}
	return true
}

// Tapped implements fyne.Tappable.
func (f *slotField) Tapped(*fyne.PointEvent) { f.page.listenFor(f) }

// TappedSecondary implements fyne.SecondaryTappable.
func (f *slotField) TappedSecondary(*fyne.PointEvent) {
	f.page.listener.stop()
	focus.Set(f)
	f.bind(input.Stroke{})
}

// KeyDown implements desktop.Keyable. Fyne asks AcceptsTab only afterwards, when
// the key has already ended the listening.
func (f *slotField) KeyDown(event *fyne.KeyEvent) {
	f.keepsTab = f.listening()
	f.Control.KeyDown(event)
}

// AcceptsTab implements fyne.Tabbable.
func (f *slotField) AcceptsTab() bool { return f.keepsTab }

// FocusLost implements fyne.Focusable. It also comes when the window loses the focus.
func (f *slotField) FocusLost() {
	f.keepsTab = false
	f.page.listener.stop()
	f.Control.FocusLost()
}

// CreateRenderer implements fyne.Widget.
func (f *slotField) CreateRenderer() fyne.WidgetRenderer {
	face, holder := &canvas.Rectangle{CornerRadius: look.Unit}, container.NewStack()
	var shown input.Source
	return (&widgets.Renderer{
		Widget: f,
		Parts:  []fyne.CanvasObject{face, holder},
		Least:  func() fyne.Size { return fyne.NewSize(12*look.Unit, 4*look.Unit) },
		Arrange: func(size fyne.Size) {
			face.Resize(size)
			holder.Resize(size)
		},
		Update: func() {
			face.FillColor, face.StrokeColor, face.StrokeWidth = look.Color(look.Ground), look.Color(look.Ink), 0
			if f.Focused() {
				face.StrokeWidth = 2
			}
			if f.listening() {
				face.FillColor, face.StrokeColor = look.Color(look.Highlight), look.Color(look.Accented)
			}
			if source := f.source(); source != shown {
				shown, holder.Objects = source, nil
				if !source.IsEmpty() {
					holder.Add(widgets.Center(hints.NewCap(source)))
				}
			}
		},
	}).Ready()
}
