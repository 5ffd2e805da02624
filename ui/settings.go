package ui

import (
	"bytes"
	"encoding/json"

	"gridcade/storage"
	"gridcade/ui/look"
)

// Setting is a value that is kept between runs, as JSON. A game's keys start
// with its ID. The player can edit the store, so check what Get returns.
type Setting[T any] struct {
	Key     string
	Default T
}

// Get returns the stored value, or the default.
func (setting Setting[T]) Get(s *Shell) T {
	var value T
	if json.Unmarshal(s.settings.stored[setting.Key], &value) != nil {
		return setting.Default
	}
	return value
}

// Set changes the value at once and stores it in the background.
func (setting Setting[T]) Set(s *Shell, value T) {
	encoded, err := json.Marshal(value)
	if err != nil {
		s.ReportUnsaved(err)
		return
	}
	if !bytes.Equal(encoded, s.settings.stored[setting.Key]) {
		s.settings.stored[setting.Key] = encoded
		s.Save(func(store *storage.Store) error { return store.PutSetting(setting.Key, encoded) })
	}
}

var (
	musicVolume   = Setting[float64]{Key: "music", Default: 0.6}
	effectsVolume = Setting[float64]{Key: "effects", Default: 0.8}
	muted         = Setting[bool]{Key: "mute"}
	themeMode     = Setting[look.Mode]{Key: "theme", Default: look.System}
	colourMarks   = Setting[bool]{Key: "marks"}
	reducedMotion = Setting[bool]{Key: "reduced-motion"}
)

type settings struct {
	stored map[string]json.RawMessage
	// Drawing asks for these two in every frame, so they are kept decoded.
	marks, reducedMotion bool
}

// Marks reports whether colour-blind marks are on. A change refreshes the screen.
func (s *Shell) Marks() bool { return s.settings.marks }

// ReducedMotion reports whether shakes, flashes and idle movement are unwanted.
func (s *Shell) ReducedMotion() bool { return s.settings.reducedMotion }

// loadSettings waits for the disk, since the first picture depends on the theme.
func (s *Shell) loadSettings() error {
	stored, err := s.store.Settings()
	s.settings.stored = stored
	s.applySettings()
	return err
}

func (s *Shell) applySettings() {
	if muted.Get(s) {
		s.Speaker.SetVolumes(0, 0)
	} else {
		s.Speaker.SetVolumes(musicVolume.Get(s), effectsVolume.Get(s))
	}
	if mode := themeMode.Get(s); mode != s.theme.Mode {
		s.theme.Mode = mode
		s.App.Settings().SetTheme(s.theme)
	}
	marks, reduced := colourMarks.Get(s), reducedMotion.Get(s)
	if marks != s.settings.marks || reduced != s.settings.reducedMotion {
		s.settings.marks, s.settings.reducedMotion = marks, reduced
		s.root.Refresh()
	}
}

func (s *Shell) toggleMute() {
	muted.Set(s, !muted.Get(s))
	s.applySettings()
	s.muteItem.Checked = muted.Get(s)
	s.Window.MainMenu().Refresh()
	s.Window.SetTitle(s.title())
}
