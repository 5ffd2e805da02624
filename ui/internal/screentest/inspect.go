package screentest

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/say"
	"gridcade/ui/widgets"
)

// mark is a text or a button, where it is drawn.
type mark struct {
	name    string
	area    image.Rectangle
	objects []fyne.CanvasObject // itself last, after all that it lies in
}

type inspection struct {
	own    []string
	marks  []mark
	faults []string
}

// inspect lists the faults of the topmost dialog, or else of the screen.
func inspect(c fyne.Canvas, own []string) []string {
	root := c.Overlays().Top()
	if root == nil {
		root = c.Content()
	}
	slices.SortFunc(own, func(a, b string) int { return len(b) - len(a) })
	in := inspection{own: own}
	window := areaOf(fyne.Position{}, c.Size())
	in.visit([]fyne.CanvasObject{root}, root.Position(), window, window)
	return in.faults
}

func (in *inspection) faultf(format string, values ...any) {
	in.faults = append(in.faults, fmt.Sprintf(format, values...))
}

func areaOf(at fyne.Position, size fyne.Size) image.Rectangle {
	return image.Rect(int(at.X+0.5), int(at.Y+0.5), int(at.X+size.Width+0.5), int(at.Y+size.Height+0.5))
}

// visit inspects the last object of a path. It must keep within room, and only what lies within view is seen.
func (in *inspection) visit(path []fyne.CanvasObject, at fyne.Position, room, view image.Rectangle) {
	object := path[len(path)-1]
	if !object.Visible() {
		return
	}
	area := areaOf(at, object.Size())
	switch object := object.(type) {
	case *canvas.Text:
		in.checkWords(object.Text)
		if strings.TrimSpace(object.Text) != "" {
			in.place(mark{object.Text, inkOf(object, at), path}, room, view)
		}
	case *widgets.Button:
		if object.AccessibilityLabel() == "" {
			in.faultf("the button with the icon %s has no label", object.Icon.Name())
		}
		in.checkWords(object.AccessibilityLabel())
		in.place(mark{"the button " + object.AccessibilityLabel(), area, path}, room, view)
		room = area
	case *widgets.Text:
		line := test.WidgetRenderer(object).Objects()[0].(*canvas.Text)
		if strings.HasSuffix(line.Text, "…") && !strings.Contains(line.Text, object.Text) && !slices.Contains(in.own, object.Text) {
			in.faultf("%q is cut to %q", object.Text, line.Text)
		}
	case *widgets.Surface:
		in.marks = slices.DeleteFunc(in.marks, func(m mark) bool { return m.area.Overlaps(area) }) // a card hides them
	case *container.Scroll:
		room, view = area.Intersect(room), area.Intersect(view)
		if object.Direction != container.ScrollHorizontalOnly {
			room.Min.Y, room.Max.Y = -1<<20, 1<<20
		}
	case *widget.PopUp:
		if !area.In(room) {
			in.faultf("the dialog at %v does not fit the window", area)
		}
	case *fyne.Container:
		if len(object.Objects) > 1 && isSurface(object.Objects[0]) { // a panel
			room = area.Intersect(room)
		}
	}
	for _, part := range partsOf(object) {
		in.visit(append(slices.Clip(path), part), at.Add(part.Position()), room, view)
	}
}

func isSurface(object fyne.CanvasObject) bool {
	_, ok := object.(*widgets.Surface)
	return ok
}

func partsOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch parent := object.(type) {
	case *fyne.Container:
		return parent.Objects
	case fyne.Widget:
		return test.WidgetRenderer(parent).Objects()
	}
	return nil
}

// inkOf returns where a text's letters are: as wide as they need, and without the space between lines.
func inkOf(text *canvas.Text, at fyne.Position) image.Rectangle {
	need := fyne.MeasureText(strings.TrimRight(text.Text, " "), text.TextSize, text.TextStyle)
	switch spare := text.Size().Width - need.Width; text.Alignment {
	case fyne.TextAlignCenter:
		at.X += spare / 2
	case fyne.TextAlignTrailing:
		at.X += spare
	}
	at.Y += (max(text.Size().Height, need.Height) - text.TextSize) / 2
	return areaOf(at, fyne.NewSize(need.Width, text.TextSize)).Inset(1)
}

func (in *inspection) place(m mark, room, view image.Rectangle) {
	if !m.area.In(room.Inset(-1)) {
		in.faultf("%q at %v sticks out of %v", m.name, m.area, room)
	}
	m.area = m.area.Intersect(view)
	for _, other := range in.marks {
		if m.area.Overlaps(other.area) && !slices.Contains(m.objects, other.objects[len(other.objects)-1]) {
			in.faultf("%q at %v overlaps %q at %v", m.name, m.area, other.name, other.area)
		}
	}
	in.marks = append(in.marks, m)
}

// plainWord matches what the pseudo-language never writes. One letter is a key, as is F1.
var plainWord = regexp.MustCompile(`[a-zA-Z]{2,}`)

func (in *inspection) checkWords(text string) {
	rest := text
	for _, own := range append(in.own, "Gridcade") {
		rest = strings.ReplaceAll(rest, own, "")
	}
	if strings.Contains(rest, "%!") || say.Current() == say.Pseudo && plainWord.MatchString(rest) {
		in.faultf("%q is not from the catalogue", text)
	}
}
