// Package prefs holds the settings that are kept between runs.
package prefs

import (
	"bytes"
	"encoding/json"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
)

// The settings of the whole arcade.
var (
	MusicVolume   = Setting[float64]{Key: "music", Default: 0.6}
	EffectsVolume = Setting[float64]{Key: "effects", Default: 0.8}
	Muted         = Setting[bool]{Key: "mute"}
	Language      = Setting[say.Language]{Key: "language"} // empty for the system's
	Theme         = Setting[look.Mode]{Key: "theme", Default: look.System}
	ColourMarks   = Setting[bool]{Key: "marks"}
	ReducedMotion = Setting[bool]{Key: "reduced-motion"}

	textSize   = Setting[int]{Key: "text-size", Default: 100}
	playerName = Setting[string]{Key: "name"}
)

// Prefs is the value of every Setting.
type Prefs struct {
	// OnChange is called after any setting has changed. It may be nil.
	OnChange func()

	store    *background.Store
	stored   map[string]json.RawMessage
	marks    bool // kept decoded, since drawing asks in every frame
	onRename func(name string)
}

// New starts from the settings that were read from the store.
func New(store *background.Store, stored map[string]json.RawMessage) *Prefs {
	p := &Prefs{store: store, stored: stored}
	p.marks = ColourMarks.Get(p)
	return p
}

// Marks reports whether colour-blind marks are on. A change refreshes the screen.
func (p *Prefs) Marks() bool { return p.marks }

// TextSize returns how large everything is drawn, from 100 to 200 percent.
func (p *Prefs) TextSize() int { return min(max(textSize.Get(p), 100), 200) }

// SetTextSize changes that size.
func (p *Prefs) SetTextSize(percent int) { textSize.Set(p, percent) }

// PlayerName returns the name that every game offers first. It may be empty.
func (p *Prefs) PlayerName() string { return games.CleanName(playerName.Get(p)) }

// SetPlayerName changes that name.
func (p *Prefs) SetPlayerName(name string) {
	name = games.CleanName(name)
	playerName.Set(p, name)
	if p.onRename != nil {
		p.onRename(name)
	}
}

// OnRename has f told of each new player's name, in place of the function before.
func (p *Prefs) OnRename(f func(name string)) { p.onRename = f }

// Setting is a value that is stored as JSON. A game's keys start with its ID.
// The player can edit the store, so check what Get returns.
type Setting[T any] struct {
	Key     string
	Default T
}

// Get returns the stored value, or the default.
func (s Setting[T]) Get(p *Prefs) T {
	var value T
	if json.Unmarshal(p.stored[s.Key], &value) != nil {
		return s.Default
	}
	return value
}

// Set changes the value at once and stores it in the background.
func (s Setting[T]) Set(p *Prefs, value T) {
	encoded, err := json.Marshal(value)
	if err != nil {
		p.store.ReportUnsaved(err)
		return
	}
	if bytes.Equal(encoded, p.stored[s.Key]) {
		return
	}
	p.stored[s.Key] = encoded
	p.marks = ColourMarks.Get(p)
	p.store.Save(func(store *storage.Store) error { return store.PutSetting(s.Key, encoded) })
	if p.OnChange != nil {
		p.OnChange()
	}
}
