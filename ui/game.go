package ui

import (
	"encoding/json"
	"image"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
	"gridcade/storage"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/viewer"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Game is a game as the command line sees it. Make one with NewGame; screen.Game
// explains the fields.
type Game struct {
	ID      games.ID
	Title   string
	Blurb   string
	Accent  look.Accent
	Picture func(*image.RGBA)
	Rules   string
	Tables  []storage.Table
	Columns func(storage.Table) []widgets.ScoreColumn
	Replays Replays
	Matches *Matches

	// Deprecated: Use NewGame. The shell reads this only from a Game made without it.
	Home func(*Shell) Screen
	// Deprecated: As for Home.
	Keys func(*Shell) []widgets.Hint
	// Deprecated: As for Home.
	Settings func(*Shell) fyne.CanvasObject
	// Deprecated: As for Home.
	Import func(shell *Shell, path string) bool

	definition *screen.Game
}

// NewGame offers a game to the arcade.
func NewGame(d screen.Game) Game {
	g := Game{
		ID: d.ID, Title: d.Title, Blurb: string(d.Blurb), Accent: d.Accent, Picture: d.Picture,
		Rules: string(d.Rules), Tables: d.Tables, Columns: d.Columns, definition: &d,
	}
	if d.Replays = viewer.WithMatches(d.Replays, d.Matches); d.Replays != nil {
		g.Replays = replaysInShell{d.Replays}
	}
	if m := d.Matches; m != nil {
		g.Matches = &Matches{Hosted: m.Network().Game, Rules: m.Rules, CheckShareable: m.CheckShareable}
	}
	return g.withKeyedScreens()
}

// Matches is what it takes to run a game's matches with no window.
type Matches struct {
	Hosted host.Game
	// Rules is nil for a game with a protocol of its own.
	Rules *match.Rules
	// CheckShareable says why people elsewhere cannot play with some options. It may be nil.
	CheckShareable func(options json.RawMessage) error
}

// Replays is what can be done with a game's recordings.
type Replays interface {
	// Summarize runs a recording with no window and returns its last state.
	Summarize(replay.File) (json.RawMessage, error)
	// Watch opens the viewer, or says why it cannot.
	Watch(*Shell, replay.File)
}

type replaysInShell struct{ screen.Replays }

func (r replaysInShell) Watch(s *Shell, file replay.File) { r.Replays.Watch(s.services, file) }

// Catalog is the games of the arcade, in the launcher's order.
type Catalog []Game

// Find returns the game with that ID.
func (c Catalog) Find(id games.ID) (Game, bool) {
	if i := c.definitions(nil).Index(id); i >= 0 {
		return c[i], true
	}
	return Game{}, false
}

// ReadReplay reads a replay's file, and lets its game look for what lies beside it.
func (c Catalog) ReadReplay(path string) (replay.File, error) {
	return c.definitions(nil).ReadReplay(path)
}

// UnknownOptions names a recording's options that mean nothing to its game.
func (c Catalog) UnknownOptions(file replay.File) []string {
	if replays, err := c.definitions(nil).ReplaysOf(file); err == nil {
		return replays.UnknownOptions(file)
	}
	return nil
}

// ReplaysOf returns what can play a recording.
func (c Catalog) ReplaysOf(file replay.File) (Replays, error) {
	_, err := c.definitions(nil).ReplaysOf(file)
	game, _ := c.Find(file.Game)
	return game.Replays, err
}

// definitions returns the games as a shell shows them. Without a shell, they can
// only be looked at.
func (c Catalog) definitions(s *Shell) screen.Catalog {
	catalog := make(screen.Catalog, len(c))
	for i, g := range c {
		d := g.definitionIn(s)
		d.ID, d.Title, d.Blurb, d.Accent, d.Picture = g.ID, g.Title, say.Message(g.Blurb), g.Accent, g.Picture
		d.Rules, d.Tables, d.Columns = say.Message(g.Rules), g.Tables, g.Columns
		catalog[i] = d
	}
	return catalog
}
