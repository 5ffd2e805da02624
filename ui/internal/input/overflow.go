package input

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input/gamepad"
)

// The commands of Snake Overflow.
const (
	Follow       Command = "follow"
	Chase        Command = "chase"
	ZoomIn       Command = "zoom-in"
	ZoomOut      Command = "zoom-out"
	LookUp       Command = "look-up"
	LookLeft     Command = "look-left"
	LookDown     Command = "look-down"
	LookRight    Command = "look-right"
	TopTen       Command = "top-ten"
	FrameRate    Command = "frame-rate"
	AddMap       Command = "add-map"
	AllMaps      Command = "all-maps"
	Gentle       Command = "gentle"
	ShowInFolder Command = "show-in-folder"
)

// Overflow is the scheme of a game of Snake Overflow. Follow is on a trigger too,
// for when a menu or the result has taken South.
var Overflow = sharing(forGame(Scheme{
	id: "overflow",
	bindings: []Binding{
		bind(Left, "Turn left", at(fyne.KeyLeft), at(fyne.KeyA), button(gamepad.Left)),
		bind(Right, "Turn right", at(fyne.KeyRight), at(fyne.KeyD), button(gamepad.Right)),
		bind(Follow, "Auto-follow", at(fyne.KeySpace), button(gamepad.South), button(gamepad.LeftTrigger)).aheadOfMenus(),
		bind(Chase, "Chase camera", letter(fyne.KeyC), button(gamepad.West)),
		bind(ZoomIn, "Zoom in", at(fyne.KeyW), button(gamepad.RightShoulder)).aheadOfMenus(),
		bind(ZoomOut, "Zoom out", at(fyne.KeyS), button(gamepad.LeftShoulder)).aheadOfMenus(),
		bind(LookUp, "Look up", at(fyne.KeyI), button(gamepad.LookUp)),
		bind(LookLeft, "Look left", at(fyne.KeyJ), button(gamepad.LookLeft)),
		bind(LookDown, "Look down", at(fyne.KeyK), button(gamepad.LookDown)),
		bind(LookRight, "Look right", at(fyne.KeyL), button(gamepad.LookRight)),
		bind(TopTen, "Top ten", letter(fyne.KeyR), button(gamepad.North)).aheadOfMenus(),
		bind(FrameRate, "Frame rate", letter(fyne.KeyF)),
		pausing(letter(fyne.KeyP)),
	},
	fallback: &Scheme{fallback: Everywhere, bindings: []Binding{
		bind(Back, "", at(fyne.KeyEscape), at(fyne.KeyF4)),
		bind(Play, "", at(fyne.KeyF5)),
	}},
}),
	bind(Left, "Turn left", at(fyne.KeyA), at(fyne.KeyLeft)),
	bind(Right, "Turn right", at(fyne.KeyD), at(fyne.KeyRight)),
	bind(ZoomIn, "Zoom in", at(fyne.KeyW), at(fyne.KeyUp)),
	bind(ZoomOut, "Zoom out", at(fyne.KeyS), at(fyne.KeyDown)),
	sharedPause,
)

// OverflowMaps is for choosing a map. The camera has the keys that it has in play.
var OverflowMaps = &Scheme{fallback: Overflow.Ended(), bindings: []Binding{
	continuing, meeting,
	bind(Toggle, "", at(fyne.KeySpace)),
	bind(Gentle, "", letter(fyne.KeyG)),
	bind(Help, "", button(gamepad.North)),
	addingMap, listingMaps,
}}

// OverflowGallery is for the list of all maps.
var OverflowGallery = &Scheme{fallback: Menus, bindings: []Binding{
	bind(Erase, "", at(fyne.KeyDelete), at(fyne.KeyBackspace), button(gamepad.West)),
	bind(ShowInFolder, "", letter(fyne.KeyF), button(gamepad.RightTrigger)),
	addingMap, listingMaps,
}}

var (
	addingMap   = bind(AddMap, "", letter(fyne.KeyO))
	listingMaps = bind(AllMaps, "", letter(fyne.KeyB), button(gamepad.LeftTrigger))
)

// OverflowViewer is Viewer with the camera. Space pauses there, so Chase steps
// through all of its modes.
var OverflowViewer = &Scheme{fallback: Overflow.Ended(), bindings: append(slices.Clone(watching),
	bind(Chase, "", letter(fyne.KeyC), button(gamepad.West)),
	bind(Help, "", button(gamepad.North)),
)}

// Strength says how hard a command is given, from 0 to 1. A key or a button
// gives all or nothing, and the right stick as much as it is tilted that way.
func (l *Layer) Strength(command Command) float32 {
	x, y := l.Pads.Tilt()
	ways := [...]gamepad.Button{gamepad.LookUp, gamepad.LookDown, gamepad.LookLeft, gamepad.LookRight}
	for i, tilt := range [...]float32{-y, y, -x, x} {
		if tilt > 0 && l.eventOf(Stroke{Device: Pad(0), button: ways[i]}).Command == command {
			return tilt
		}
	}
	if l.IsHeld(command) {
		return 1
	}
	return 0
}
