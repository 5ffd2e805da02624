package input

import (
	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input/gamepad"
)

// The commands of the lobby, and of a round's result.
const (
	Invite       Command = "invite"
	CopyID       Command = "copy-id"
	SeatKeyboard Command = "seat-keyboard"
	AddEasyBot   Command = "add-easy-bot"
	AddNormalBot Command = "add-normal-bot"
	AddHardBot   Command = "add-hard-bot"

	WatchReplay Command = "watch-replay"
)

// Launcher is the scheme of the launcher.
var Launcher = &Scheme{fallback: Menus, bindings: []Binding{bind(Join, "", letter(fyne.KeyJ), button(gamepad.West))}}

// Lobby is the scheme of every game's lobby.
var Lobby = &Scheme{fallback: Menus, bindings: []Binding{
	bind(Invite, "", letter(fyne.KeyI)),
	bind(CopyID, "", letter(fyne.KeyC)),
	bind(SeatKeyboard, "", letter(fyne.KeyK)),
	bind(AddEasyBot, "", at(fyne.Key1)),
	bind(AddNormalBot, "", at(fyne.Key2), button(gamepad.West)),
	bind(AddHardBot, "", at(fyne.Key3)),
}}

// RoundResult is for the end of a round. None of its keys steers in any game, so a
// late move does nothing.
var RoundResult = &Scheme{fallback: Menus, bindings: []Binding{
	bind(Play, "", letter(fyne.KeyR)),
	bind(WatchReplay, "", at(fyne.KeyF2), button(gamepad.West)),
}}
