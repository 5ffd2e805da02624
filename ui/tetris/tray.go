package tetris

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridcade/games/tetris"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/widgets"
)

const (
	trayHeading = 3.5 * look.Unit
	slotHeight  = 8 * look.Unit
	// leastSlot is how far several slots shrink in a low window.
	leastSlot = 4 * look.Unit
)

// trays is a game's waiting pieces.
type trays struct{ next, hold *tray }

// newTrays makes the trays that stand beside a well.
func newTrays(p *prefs.Prefs, previews int) trays {
	return trays{newTray(p, say.Upper(say.Text("Next (pieces)")), previews), newTray(p, say.Upper(say.Text("Hold (the piece put aside)")), 1)}
}

func (t trays) show(game *tetris.Game, hidden bool) {
	if hidden {
		t.next.show(false)
		t.hold.show(false)
		return
	}
	t.next.show(false, game.Next()...)
	t.hold.show(!game.CanHold(), game.Held())
}

// close lets go of the sprites.
func (t trays) close() { t.next.painter, t.hold.painter = blocks.Tray{}, blocks.Tray{} }

// tray is a panel of waiting pieces: the next ones, or the one held.
type tray struct {
	widget.BaseWidget
	caption *widgets.Text
	picture *canvas.Raster
	painter blocks.Tray
	kinds   []tetris.Kind
	spent   bool // greyed, as a held piece is until it may be taken again
	zoom    float32
}

// newTray makes a tray. One with no caption is a low strip, with its pieces side by side.
func newTray(p *prefs.Prefs, caption string, slots int) *tray {
	t := &tray{caption: widgets.NewCaption(caption), kinds: make([]tetris.Kind, slots), zoom: 1}
	t.picture = widgets.NewPicture(func(dst *image.RGBA) {
		scale := widgets.PixelScale()
		area := image.Rect(0, int(trayHeading*scale), dst.Rect.Dx(), dst.Rect.Dy()-int(look.Unit*scale))
		if t.painter.Across = caption == ""; t.painter.Across {
			area = dst.Rect
		}
		t.painter.Paint(dst, area, t.kinds, t.spent, blocks.ThemeStyle(p.Marks()))
		widgets.RoundCorners(dst, min(look.Radius*scale, float32(dst.Rect.Dy())/5))
	})
	t.caption.Hidden = caption == ""
	t.ExtendBaseWidget(t)
	return t
}

// show puts pieces in the slots, and leaves any further slots empty.
func (t *tray) show(spent bool, kinds ...tetris.Kind) {
	changed := spent != t.spent
	for i, shown := range t.kinds {
		t.kinds[i] = tetris.None
		if i < len(kinds) {
			t.kinds[i] = kinds[i]
		}
		changed = changed || t.kinds[i] != shown
	}
	if t.spent = spent; changed {
		t.picture.Refresh()
	}
}

func (t *tray) setZoom(factor float32) { t.zoom = factor }

func (t *tray) height(slot float32) float32 {
	return trayHeading + t.zoom*max(slotHeight, float32(len(t.kinds))*slot) + look.Unit/2
}

func (t *tray) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Renderer{
		Widget: t,
		Parts:  []fyne.CanvasObject{t.picture, t.caption},
		Least:  func() fyne.Size { return fyne.NewSize(0, t.height(leastSlot)) },
		Arrange: func(size fyne.Size) {
			t.picture.Resize(size)
			widgets.Place(t.caption, 1.5*look.Unit, 1.25*look.Unit, size.Width, t.caption.MinSize().Height)
		},
	}
}

// above puts the tray over another panel. It grows into spare height, up to its
// full size.
func (t *tray) above(panel fyne.CanvasObject) *fyne.Container {
	return container.New(trayLayout{t}, t, panel)
}

type trayLayout struct{ tray *tray }

func (l trayLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[1].MinSize().AddWidthHeight(0, l.tray.MinSize().Height+look.Unit)
}

func (l trayLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	below := objects[1].MinSize().Height
	height := min(l.tray.height(slotHeight), size.Height-below-look.Unit)
	widgets.Place(l.tray, 0, 0, size.Width, height)
	widgets.Place(objects[1], 0, height+look.Unit, size.Width, below)
}
