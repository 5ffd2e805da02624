package overflow

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/draw"

	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/loader"
	"gridcade/ui/widgets"
)

// tileActions is what can be done with the map of a name.
type tileActions struct{ open, remove, reveal func(name string) }

// pictureOrder says which picture a tile needs, or has.
type pictureOrder struct {
	name string
	size image.Point // in pixels
}

// mapTile is a map's picture and name. On a player's map, selecting it brings up its buttons.
type mapTile struct {
	widget.BaseWidget
	name      string // empty while it is hidden
	selected  bool
	actions   tileActions
	pointedAt func()

	portrait *image.RGBA
	made     pictureOrder

	surface      *widgets.Surface
	picture      *canvas.Raster
	title, faces *widgets.Text
	problem      *widgets.Text
	buttons      *fyne.Container
}

func newMapTile(actions tileActions, pointedAt func()) *mapTile {
	t := &mapTile{
		actions: actions, pointedAt: pointedAt, surface: widgets.NewSurface(look.Panel),
		title: widgets.NewHeading("", look.Body).Shortened(), faces: widgets.NewCaption("").Shortened(),
		problem: widgets.NewText("", look.Small, look.Danger).Centered().Shortened(),
	}
	t.picture = widgets.NewPicture(t.paint)
	t.buttons = container.NewStack()
	t.Hidden = true
	t.ExtendBaseWidget(t)
	return t
}

// show refreshes only what changes, since it is called for every tile at each step.
func (t *mapTile) show(name string, selected bool) {
	if name != t.name {
		t.name = name
		t.title.SetText(name)
		t.setPortrait(pictureOrder{name: name}, loader.Portrait{}, nil)
	}
	if selected != t.selected {
		t.selected = selected
		ground, title, faces := look.Panel, look.Ink, look.Quiet
		if selected {
			ground, title, faces = look.Accented, look.OnAccent, look.OnAccent
		}
		t.surface.Color = ground
		t.surface.Refresh()
		t.title.SetColor(title)
		t.faces.SetColor(faces)
	}
	hasButtons := selected && name != "" && !isBuiltIn(name)
	if hasButtons && t.buttons.Objects == nil { // most tiles never need them, and Fyne keeps each for a minute
		t.buttons.Add(t.newButtons())
	}
	widgets.SetVisible(t.buttons, hasButtons)
	widgets.SetVisible(t, name != "")
}

func (t *mapTile) newButtons() fyne.CanvasObject {
	return widgets.Pad(0.5, 0.5, widgets.Column(0, widgets.Row(0.5, layout.NewSpacer(),
		widgets.NewButton("", theme.FolderOpenIcon(), func() { t.actions.reveal(t.name) }).Labelled(say.Text("Show the map in its folder")),
		widgets.NewButton("", theme.DeleteIcon(), func() { t.actions.remove(t.name) }).Labelled(say.Text("Remove the map")))))
}

func (t *mapTile) wanted() pictureOrder {
	size, scale := t.picture.Size(), widgets.PixelScale()
	return pictureOrder{t.name, image.Pt(int(size.Width*scale), int(size.Height*scale))}
}

func (t *mapTile) needsPicture() bool {
	order := t.wanted()
	return t.name != "" && order != t.made && min(order.size.X, order.size.Y) > 0
}

// setPortrait ignores a picture that comes after the page was turned.
func (t *mapTile) setPortrait(order pictureOrder, portrait loader.Portrait, err error) {
	if order.name != t.name {
		return
	}
	var faces, problem string
	if err != nil {
		problem = say.Text("Cannot be used (a map)")
	} else if portrait.Faces > 0 {
		faces = facesLabel(portrait.Faces)
	}
	t.made, t.portrait = order, portrait.Picture
	t.faces.SetText(faces)
	t.problem.SetText(problem)
	t.picture.Refresh()
}

func facesLabel(faces int) string { return say.Count("%d faces (of a map's blocks)", faces) }

// paint stretches the portrait while one of the right size is being made.
func (t *mapTile) paint(frame *image.RGBA) {
	if t.portrait == nil {
		draw.Draw(frame, frame.Rect, image.NewUniform(look.Color(look.Ground)), image.Point{}, draw.Src)
	} else {
		draw.NearestNeighbor.Scale(frame, frame.Rect, t.portrait, t.portrait.Rect, draw.Src, nil)
	}
	widgets.RoundCorners(frame, look.Unit*widgets.PixelScale())
}

func (t *mapTile) Tapped(*fyne.PointEvent) { t.actions.open(t.name) }

// MouseMoved selects, and MouseIn does not, so that a pointer at rest leaves the keys in charge.
func (t *mapTile) MouseMoved(*desktop.MouseEvent) {
	if !t.selected {
		t.pointedAt()
	}
}

func (*mapTile) MouseIn(*desktop.MouseEvent) {}

func (*mapTile) MouseOut() {}

func (t *mapTile) CreateRenderer() fyne.WidgetRenderer {
	picture := container.NewStack(t.picture, widgets.Pad(0.5, 0.5, widgets.Column(0, layout.NewSpacer(), t.problem)), t.buttons)
	page := widgets.Sandwich(0.5, nil, picture, widgets.Pad(0.5, 0, widgets.Column(0, t.title, t.faces)))
	return widget.NewSimpleRenderer(widgets.Pad(0.5, 0.5, container.NewStack(t.surface, widgets.Pad(0.5, 0.5, page))))
}
