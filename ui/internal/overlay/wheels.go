package overlay

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/internal/chars"
	"gridcade/ui/internal/input"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var wheelLetters = chars.Split(" ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")

// wheels sets the three initials of a field. Up and Down turn a wheel; Left,
// Right and Confirm go from one to the next, and Confirm on the last one saves.
type wheels struct {
	widgets.Control
	field   *widgets.Entry
	save    func()
	letters [3]string
	current int
}

func newWheels(field *widgets.Entry, save func()) *wheels {
	w := &wheels{field: field, save: save}
	w.ExtendBaseWidget(w)
	return w
}

func (w *wheels) readField() { copy(w.letters[:], chars.Split(w.field.Text+"   ")) }

func (w *wheels) Press(event input.Event) bool {
	last := len(w.letters) - 1
	switch x, y := event.Command.Step(); {
	case y != 0:
		count := len(wheelLetters)
		at := max(0, slices.Index(wheelLetters, w.letters[w.current]))
		w.letters[w.current] = wheelLetters[(at-y+count)%count]
		w.field.SetText(strings.Join(w.letters[:], ""))
	case x != 0:
		w.current = min(max(w.current+x, 0), last)
	case event.Command != input.Confirm:
		return false
	case w.current < last:
		w.current++
	default:
		w.save()
	}
	w.Refresh()
	return true
}

func (w *wheels) CreateRenderer() fyne.WidgetRenderer {
	row := widgets.Even(0.5)
	var faces [3]*widgets.Surface
	var letters [3]*widgets.Text
	var arrows [3]*fyne.Container
	for i := range w.letters {
		faces[i], letters[i] = widgets.NewSurface(look.Ground), widgets.NewHeading("", look.Large).Centered()
		faces[i].Radius = look.Unit
		arrows[i] = widgets.Column(0, widget.NewIcon(theme.MenuDropUpIcon()), widget.NewIcon(theme.MenuDropDownIcon()))
		row.Add(container.NewStack(faces[i], widgets.Beside(0, nil, letters[i], arrows[i])))
	}
	return (&widgets.Renderer{
		Widget:  w,
		Parts:   []fyne.CanvasObject{row},
		Least:   func() fyne.Size { return fyne.NewSize(18*look.Unit, 5*look.Unit) },
		Arrange: row.Resize,
		Update: func() {
			for i, letter := range w.letters {
				turning := i == w.current && w.Focused()
				faces[i].Outline, letters[i].Color, letters[i].Text = look.Line, look.Ink, letter
				if letter == " " {
					letters[i].Text = "–"
				}
				if arrows[i].Hidden = !turning; turning {
					faces[i].Outline, letters[i].Color = look.Accented, look.Accented
				}
			}
		},
	}).Ready()
}
