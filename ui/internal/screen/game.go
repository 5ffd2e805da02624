package screen

import (
	"encoding/json"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/phrase"
	"gridcade/storage"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Game is all that the arcade knows of one game. Making one must cost nothing,
// because commands without a window make them too.
type Game struct {
	ID     games.ID
	Title  string
	Blurb  say.Message // one line for the launcher
	Accent look.Accent
	// Picture paints the launcher's card, at any size.
	Picture func(*image.RGBA)
	// Prepare is called once, when the window has been made. It may be nil.
	Prepare func(Services)
	// Home makes the game's first screen.
	Home func(Services) Screen

	// Rules is the game's help, in Markdown, and Hints is shown beside it.
	Rules say.Message
	Hints func(Services) hints.Sheet
	// Controls is the scheme that the Controls page rebinds. It may be nil.
	Controls *input.Scheme
	// Settings makes the game's page of the settings dialog. It may be nil.
	Settings func(*prefs.Prefs) fyne.CanvasObject

	// Tables are the score tables that the Scores screen shows even while empty.
	Tables []storage.Table
	// TableTitle says how a table's stored name reads. If nil: a common word is
	// translated, and any other name gets a capital.
	TableTitle func(storage.Table) string
	// Columns chooses a table's columns. If nil: rank, name, score and date.
	Columns func(storage.Table) []widgets.ScoreColumn

	// Replays is nil for a game that records none.
	Replays Replays
	// Opening is told where a replay is, before it is played. Any goroutine may call it, and it may be nil.
	Opening func(path string)
	// Exported is told of each replay that the player has exported. It may be nil.
	Exported func(services Services, file replay.File, path string)
	// Matches is nil for a game that is only played alone.
	Matches *Matches
	// Import is offered each file dropped on the window, and reports whether the
	// file is its kind. It may be nil.
	Import func(services Services, path string) bool
}

// Replays is what the arcade does with a game's recordings. solo.Game provides it
// for solo games.
type Replays interface {
	// Summarize runs a recording with no window and returns its last state.
	Summarize(replay.File) (json.RawMessage, error)
	// UnknownOptions names a recording's options that mean nothing.
	UnknownOptions(replay.File) []string
	// Watch opens the viewer, or says why it cannot.
	Watch(Services, replay.File)
}

// CannotWatch is the title of the dialog for a replay that will not play.
const CannotWatch = "The replay cannot be played"

// tableWords has the stored names of tables that are words, and not a player's or a map's own.
var tableWords = map[string]say.Message{
	"classic": "Classic", "gentle": "Gentle", "matches": "Matches", "practice": "Practice", "wins": "Wins",
}

// TitleOf returns what one of the game's tables is called on screen.
func (g Game) TitleOf(table storage.Table) string {
	if g.TableTitle != nil {
		return g.TableTitle(table)
	}
	if word, ok := tableWords[table.Name]; ok {
		return say.Text(word)
	}
	return cases.Title(language.English, cases.NoLower).String(table.Name)
}

// ColumnsOf returns the columns in which the game shows one of its tables.
func (g Game) ColumnsOf(table storage.Table) []widgets.ScoreColumn {
	if g.Columns != nil {
		return g.Columns(table)
	}
	return []widgets.ScoreColumn{widgets.RankColumn, widgets.NameColumn, widgets.RankedBy(table.Ranking), widgets.DateColumn}
}

// Catalog is the games of the arcade, in the launcher's order.
type Catalog []Game

// Index returns the place of the game with that ID, or -1.
func (c Catalog) Index(id games.ID) int {
	return slices.IndexFunc(c, func(game Game) bool { return game.ID == id })
}

// Find returns the game with that ID.
func (c Catalog) Find(id games.ID) (Game, bool) {
	if i := c.Index(id); i >= 0 {
		return c[i], true
	}
	return Game{}, false
}

// ReadReplay reads a replay's file, and lets its game look for what lies beside it.
func (c Catalog) ReadReplay(path string) (replay.File, error) {
	file, err := replay.ReadFile(path)
	if game, _ := c.Find(file.Game); err == nil && game.Opening != nil {
		game.Opening(path)
	}
	return file, err
}

// ReplaysOf returns what can play a recording.
func (c Catalog) ReplaysOf(file replay.File) (Replays, error) {
	game, ok := c.Find(file.Game)
	switch {
	case !ok:
		return nil, phrase.Errorf("the replay is of an unknown game, %.40q", file.Game)
	case file.IsMatch() && (game.Matches == nil || game.Matches.Rules == nil):
		return nil, phrase.Errorf("the game %q has no replays of matches", game.ID)
	case game.Replays == nil:
		return nil, phrase.Errorf("the game %q has no replays", game.ID)
	}
	return game.Replays, nil
}
