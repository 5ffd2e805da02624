package input

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input/gamepad"
)

// Everywhere holds the shell's keys, which every other scheme falls back on.
var Everywhere = &Scheme{bindings: shellBindings()}

func shellBindings() []Binding {
	const mostGames = 9
	bindings := []Binding{
		bind(Help, "", at(fyne.KeyF1)),
		bind(Mute, "", letter(fyne.KeyM)),
		bind(FullScreen, "", at(fyne.KeyF11), chord(fyne.KeyReturn)),
		bind(Settings, "", chord(fyne.KeyComma)),
		bind(AllGames, "", chord(fyne.KeyL)),
		bind(Scores, "", chord(fyne.KeyT)),
		bind(OpenReplay, "", chord(fyne.KeyO)),
		bind(Quit, "", chord(fyne.KeyQ)),
	}
	for i := range mostGames {
		bindings = append(bindings, bind(OpenGame(i), "", chord(fyne.KeyName(rune('1'+i)))))
	}
	if onMac { // where F11 shows the desktop, and a menu's keys all need Cmd
		bindings = slices.Insert(bindings, 0,
			bind(FullScreen, "", chord(fyne.KeyReturn)),
			bind(Help, "", chord(fyne.KeySlash)),
			bind(CloseWindow, "", chord(fyne.KeyW)))
	}
	return bindings
}

// navigation is the least that a menu needs. No game's binding ever hides it.
var navigation = []Binding{
	bind(Left, "", at(fyne.KeyLeft), button(gamepad.Left)),
	bind(Right, "", at(fyne.KeyRight), button(gamepad.Right)),
	bind(Up, "", at(fyne.KeyUp), button(gamepad.Up)),
	bind(Down, "", at(fyne.KeyDown), button(gamepad.Down)),
	bind(Confirm, "", at(fyne.KeyReturn), button(gamepad.South)),
	bind(Back, "", at(fyne.KeyEscape), button(gamepad.East)),
}

var menuExtras = []Binding{
	bind(Toggle, "", at(fyne.KeySpace)),
	bind(NextControl, "", at(fyne.KeyTab)),
	bind(Play, "", button(gamepad.Start)),
	bind(Help, "", button(gamepad.North)),
	bind(Settings, "", button(gamepad.Select)),
	bind(PreviousPage, "", at(fyne.KeyPageUp), button(gamepad.LeftShoulder)),
	bind(NextPage, "", at(fyne.KeyPageDown), button(gamepad.RightShoulder)),
}

// Menus is the scheme of a screen with no keys of its own.
var Menus = &Scheme{bindings: slices.Concat(navigation, menuExtras), fallback: Everywhere}

// Dialogs is in force while a dialog is open.
var Dialogs = &Scheme{fallback: Menus, bindings: []Binding{
	bind(Erase, "", at(fyne.KeyBackspace), at(fyne.KeyDelete), button(gamepad.West)),
}}

// continuing has F2 for when a text field would keep the C.
var continuing = bind(Continue, "", letter(fyne.KeyC), at(fyne.KeyF2), button(gamepad.West))

// meeting has F3 for when a text field would keep the T.
var meeting = bind(Together, "", letter(fyne.KeyT), at(fyne.KeyF3), button(gamepad.RightTrigger))

// FirstScreen is for a solo game's first screen, which may offer a kept game.
var FirstScreen = &Scheme{fallback: Menus, bindings: []Binding{continuing, meeting}}

var watching = []Binding{
	bind(Pause, "", at(fyne.KeySpace), letter(fyne.KeyP), button(gamepad.South)),
	bind(StepBack, "", at(fyne.KeyComma)),
	bind(StepOn, "", at(fyne.KeyPeriod)),
	bind(First, "", at(fyne.KeyHome), button(gamepad.LeftTrigger)),
	bind(Last, "", at(fyne.KeyEnd), button(gamepad.RightTrigger)),
}

// Viewer is for watching a replay.
var Viewer = &Scheme{fallback: Menus, bindings: watching}

// leaving is what a running game falls back on. A gamepad leaves by the pause menu.
var leaving = &Scheme{fallback: Everywhere, bindings: []Binding{bind(Back, "", at(fyne.KeyEscape))}}

// steering is the four directions on the arrows, on WASD and on the D-pad.
var steering = []Binding{
	bind(Up, "Up (direction)", at(fyne.KeyUp), at(fyne.KeyW), button(gamepad.Up)),
	bind(Left, "Left (direction)", at(fyne.KeyLeft), at(fyne.KeyA), button(gamepad.Left)),
	bind(Down, "Down (direction)", at(fyne.KeyDown), at(fyne.KeyS), button(gamepad.Down)),
	bind(Right, "Right (direction)", at(fyne.KeyRight), at(fyne.KeyD), button(gamepad.Right)),
}

// sharedSteering is steering for two people at one keyboard.
var sharedSteering = []Binding{
	bind(Up, "Up (direction)", at(fyne.KeyW), at(fyne.KeyUp)),
	bind(Left, "Left (direction)", at(fyne.KeyA), at(fyne.KeyLeft)),
	bind(Down, "Down (direction)", at(fyne.KeyS), at(fyne.KeyDown)),
	bind(Right, "Right (direction)", at(fyne.KeyD), at(fyne.KeyRight)),
}

var sharedPause = bind(Pause, "Pause", letter(fyne.KeyP)).aheadOfMenus()

// pausing gives Pause some keys, and Start.
func pausing(sources ...Source) Binding {
	return bind(Pause, "Pause", append(sources, button(gamepad.Start))...).aheadOfMenus()
}
