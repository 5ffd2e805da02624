package overflow

import (
	"fyne.io/fyne/v2/theme"

	"gridcade/ui/internal/arenaview"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/overflow/internal/scene"
	"gridcade/ui/widgets"
)

const rules say.Message = `Eat fruit to score, and do not bite yourself. Nothing else can hurt you: the snake climbs walls, winds round
edges and crawls under water. Cover every face to win.

Left and right are **the snake's own**, whichever way up it is. The **chase camera** stays behind it, so that its left is
yours. **Auto-follow** keeps the world upright instead, and with neither you turn the camera yourself. When no fruit is
in view, an **arrow** beside the head shows the way to the nearest.

At the **gentle** pace the snake makes 4 moves a second instead of 6. Each map has a top ten for each pace.

## Items
- A red **apple** adds 1 to 5 to your score and length. Bigger is better.
- A blue and white **pill** makes you five shorter.
- A golden **bolt** adds 2 moves a second for 15 seconds. Up to three count at once.
- A turquoise **shield** makes bites harmless for 8 seconds.

## Together
Two to four snakes share a world, and **the last one alive wins**. When the time is up, the longest does. Any snake's body
puts you out. When two heads meet, the longer snake goes on. The camera always chases, and an arrow points to a rival
out of view.

## Your own maps
Any MagicaVoxel **.vox** model can be a map. Choose **Add map…** or drop one on this window. Remove it under **All maps**.`

var (
	turnHint   = hints.Of("Turn (the snake)", input.Left, input.Right)
	lookHint   = hints.Of("Look (around, with the camera)", input.LookUp, input.LookLeft, input.LookDown, input.LookRight)
	stickHint  = lookHint.PadOnly()
	chooseHint = hints.Of("Choose", input.Up, input.Down)
	selectHint = hints.Of("Select", input.Confirm).PadOnly()
	dragHint   = hints.Of("Look (around, with the camera)").WithMouse("Drag (the mouse)") // shorter than lookHint's four keys
	zoomHint   = hints.Of("Zoom", input.ZoomIn, input.ZoomOut)
	pauseHint  = hints.Of("Pause", input.Pause).Brief()
	topTenHint = hints.Of("Top ten", input.TopTen)
	mapsHint   = hints.Of("Maps", input.Back).Brief()

	turnLeftHint    = hints.Of("Turn left", input.Left)
	turnRightHint   = hints.Of("Turn right", input.Right)
	frameRateHint   = hints.Of("Frame rate", input.FrameRate)
	followSnakeHint = hints.Of("Follow a snake", input.Chase)
)

func newHelpButton(navigator screen.Navigator) *widgets.Button {
	return widgets.NewButton("", theme.HelpIcon(), navigator.ShowHelp).Labelled(say.Text("Help"))
}

// helpSheet lists only the controls that work on the screen behind the help.
func (s *shared) helpSheet(screen.Services) hints.Sheet {
	if s.keys != nil {
		return s.keys()
	}
	return soloKeys(scene.Free)
}

func soloKeys(mode scene.Mode) hints.Sheet {
	keys := []hints.Hint{turnLeftHint, turnRightHint, hints.Of("Chase camera", input.Chase), hints.Of("Auto-follow", input.Follow), zoomHint}
	if mode == scene.Free {
		keys = append(keys, lookHint)
	}
	return hints.Sheet{Scheme: input.Overflow, Hints: append(keys,
		pauseHint, topTenHint, frameRateHint, hints.Of("Play again", input.Play), hints.Of("Maps", input.Back))}
}

// replayKeys always has Look, which frees the camera there.
func replayKeys() hints.Sheet {
	return hints.Sheet{Scheme: input.OverflowViewer, Hints: []hints.Hint{
		hints.Of("Next camera", input.Chase), zoomHint, lookHint, pauseHint, frameRateHint,
	}}
}

func matchKeys(lineup screen.Lineup) hints.Sheet {
	if len(lineup.Local) == 0 {
		return hints.Sheet{Scheme: input.Overflow, Hints: []hints.Hint{followSnakeHint, zoomHint}}
	}
	return hints.Sheet{Scheme: arenaview.Scheme(input.Overflow, lineup), Hints: []hints.Hint{
		turnLeftHint, turnRightHint, zoomHint, hints.Of("Menu", input.Pause).Brief(),
	}}
}
