package overflow

import (
	"fyne.io/fyne/v2"

	"gridcade/ui"
	"gridcade/ui/widgets"
)

const rules = `Eat fruit to score, and do not bite yourself. Nothing else can hurt you: the snake climbs walls, winds round
edges and crawls under water. Cover every face to win.

Left and right are **the snake's own**, whichever way up it is. Turn the camera to keep it in sight, or let
**auto-follow** do that for you.

## Items
- A red **apple** adds 1 to 5 to your score and length. Bigger is better.
- A blue and white **pill** makes you five shorter.
- A golden **bolt** adds 2 moves a second for 15 seconds. Up to three count at once.
- A turquoise **shield** makes bites harmless for 8 seconds.

## Your own maps
Any MagicaVoxel **.vox** model can be a map. Choose **Add map…** or drop one on this window.`

func helpKeys(*ui.Shell) []widgets.Hint {
	return []widgets.Hint{
		turnHint(),
		widgets.Keys("Auto-follow", fyne.KeySpace),
		zoomHint(),
		widgets.KeysAt("Look", fyne.KeyI, fyne.KeyJ, fyne.KeyK, fyne.KeyL),
		widgets.Keys("Pause", fyne.KeyP),
		widgets.Keys("Top ten", fyne.KeyR),
		widgets.Keys("Frame rate", fyne.KeyF),
		widgets.Keys("Play again", fyne.KeyReturn, fyne.KeyF5),
		widgets.Keys("Maps", fyne.KeyEscape, fyne.KeyF4),
	}
}

func newPlayKeyBar() fyne.CanvasObject {
	return widgets.NewKeyBar(turnHint(), widgets.Keys("Follow", fyne.KeySpace), dragHint(), zoomHint(),
		widgets.Keys("Pause", fyne.KeyP), widgets.Keys("Top ten", fyne.KeyR), widgets.Keys("Maps", fyne.KeyEscape))
}

func newEndKeyBar() fyne.CanvasObject {
	return widgets.NewKeyBar(widgets.Keys("Play again", fyne.KeyReturn, fyne.KeyF5), dragHint(), zoomHint(),
		widgets.Keys("Top ten", fyne.KeyR), widgets.Keys("Maps", fyne.KeyEscape, fyne.KeyF4))
}

func newNameKeyBar() fyne.CanvasObject {
	return widgets.NewKeyBar(widgets.Keys("Save", fyne.KeyReturn), widgets.Keys("Play again", fyne.KeyF5),
		widgets.Keys("Maps", fyne.KeyEscape, fyne.KeyF4))
}

func turnHint() widgets.Hint {
	return widgets.KeysAt("Turn", fyne.KeyLeft, fyne.KeyRight, fyne.KeyA, fyne.KeyD)
}

func zoomHint() widgets.Hint { return widgets.KeysAt("Zoom", fyne.KeyW, fyne.KeyS) }

func dragHint() widgets.Hint { return widgets.Hint{Label: "Look", Caps: []string{"Drag"}} }
