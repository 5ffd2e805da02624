package ui

import (
	"gridcade/games"
	"gridcade/ui/widgets"
)

var playerName = Setting[string]{Key: "name"}

// PlayerName returns the name that every game offers first. It may be empty.
func (s *Shell) PlayerName() string { return games.CleanName(playerName.Get(s)) }

// SetPlayerName changes that name, also in the screen's field for it.
func (s *Shell) SetPlayerName(name string) {
	name = games.CleanName(name)
	playerName.Set(s, name)
	if s.nameField != nil && games.CleanName(s.nameField.Text) != name {
		s.nameField.SetText(name)
	}
}

// NewNameEntry makes a screen's field for the player's name.
func (s *Shell) NewNameEntry() *widgets.Entry {
	s.nameField = widgets.NewNameEntry(s.PlayerName())
	s.nameField.OnEdited = s.SetPlayerName
	return s.nameField
}
