package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/leaderboard"
	"gridcade/ui/internal/legacy"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/keys"
	"gridcade/ui/widgets"
)

// CannotWatch is the title of the dialog for a replay that will not play.
//
// Deprecated: Use screen.CannotWatch.
const CannotWatch = screen.CannotWatch

// Screen is a screen that takes keys.
//
// Deprecated: Use screen.Screen, which takes commands from any device.
type Screen = legacy.Screen

// Guarded is a Screen that may ask before the player leaves it.
//
// Deprecated: Use screen.Guarded.
type Guarded = screen.Guarded

// Leaderboard is a score table that reads the store.
//
// Deprecated: Use leaderboard.Board.
type Leaderboard = leaderboard.Board

// BaseScreen is a Screen without content that does nothing.
//
// Deprecated: Use screen.Base.
type BaseScreen struct{}

func (BaseScreen) Open()               {}
func (BaseScreen) KeyDown(keys.Key)    {}
func (BaseScreen) KeyUp(keys.Key)      {}
func (BaseScreen) Frame(time.Duration) {}
func (BaseScreen) Interrupt()          {}
func (BaseScreen) Close()              {}

// Dialog is a question or a page over the screen.
//
// Deprecated: Use dialog.Dialog.
type Dialog struct {
	Title     string
	Content   fyne.CanvasObject
	Confirm   string
	OnConfirm func()
}

// Setting is a value that is kept between runs.
//
// Deprecated: Use prefs.Setting.
type Setting[T any] prefs.Setting[T]

func (setting Setting[T]) Get(s *Shell) T { return prefs.Setting[T](setting).Get(s.services.Prefs) }
func (setting Setting[T]) Set(s *Shell, value T) {
	prefs.Setting[T](setting).Set(s.services.Prefs, value)
}

// Deprecated: Use background.Load.
func Load[T any](s *Shell, work func(*storage.Store) (T, error), done func(T, error)) {
	background.Load(s.services.Store, work, done)
}

// Deprecated: Use screen.NewPage.
func NewPage(header, body, footer fyne.CanvasObject) *fyne.Container {
	return screen.NewPage(header, body, footer)
}

// Deprecated: Use Services().Navigator.
func (s *Shell) Show(shown Screen) { s.navigator.Show(legacy.TakingCommands(shown)) }

// Deprecated: Use Services().Navigator.
func (s *Shell) Screen() Screen { return legacy.TakingKeys(s.navigator.Current(), s.services.Input) }

// Deprecated: Use Services().Navigator.
func (s *Shell) Relayout() { s.navigator.Relayout() }

// Deprecated: Use Services().Navigator.
func (s *Shell) Attended() bool { return s.navigator.Attended() }

// Deprecated: Use Services().Navigator.
func (s *Shell) Enter(id games.ID) { s.navigator.Enter(id) }

// Deprecated: Use Services().Navigator.
func (s *Shell) Visit(id games.ID) { s.navigator.Visit(id) }

// Deprecated: Use Services().Navigator.
func (s *Shell) Game() Game { return s.Games[s.navigator.Games.Index(s.navigator.Game().ID)] }

// Deprecated: Use Services().Navigator.
func (s *Shell) FirstVisit() bool { return s.navigator.FirstVisit() }

// Deprecated: Use Services().Navigator.
func (s *Shell) GoHome() { s.navigator.GoHome() }

// Deprecated: Use Services().Navigator.
func (s *Shell) Leave(action func()) { s.navigator.Leave(action) }

// Deprecated: Use Services().Navigator.
func (s *Shell) ShowHelp() { s.navigator.ShowHelp() }

// Deprecated: Use Services().Navigator.
func (s *Shell) ShowSettings() { s.navigator.ShowSettings() }

// Deprecated: Use Services().Navigator.
func (s *Shell) ShowScores() { s.navigator.ShowScores() }

// Deprecated: Use Services().Dialogs.
func (s *Shell) ShowDialog(d Dialog) {
	s.services.Dialogs.Show(dialog.Dialog{Title: d.Title, Content: d.Content, Confirm: d.Confirm, OnConfirm: d.OnConfirm})
}

// Deprecated: Use Services().Dialogs.
func (s *Shell) ShowMessage(title, message string) { s.services.Dialogs.ShowMessage(title, message) }

// Deprecated: Use Services().Dialogs.
func (s *Shell) ShowError(title string, err error) {
	s.services.Dialogs.ShowError(say.Message(title), err)
}

// Deprecated: Use Services().Dialogs.
func (s *Shell) Ask(title, question, action string, confirmed func()) {
	s.services.Dialogs.Ask(title, question, action, confirmed)
}

// Deprecated: Use Services().Dialogs.
func (s *Shell) Notify(message string) { s.services.Dialogs.Notify(message) }

// Deprecated: Use Services().Dialogs.
func (s *Shell) Notice() string { return s.services.Dialogs.Banner.Message() }

// Deprecated: Use Services().Files.
func (s *Shell) ChooseFile(title, extension string, chosen func(path string)) {
	s.services.Files.Open(title, extension, chosen)
}

// Deprecated: Use Services().Input.
func (s *Shell) Held(position fyne.KeyName) bool {
	return s.services.Input.KeyHeld(position) && !s.dispatcher.Covered() && !keys.Chorded()
}

// Deprecated: Use Services().Input.
func (s *Shell) LockKeys() { s.services.Input.Lock() }

// Deprecated: Use focus.Set.
func (s *Shell) Focus(control fyne.Focusable) { focus.Set(control) }

// Deprecated: Use Services().Store.
func (s *Shell) Save(change func(*storage.Store) error) { s.services.Store.Save(change) }

// Deprecated: Use Services().Tasks.
func (s *Shell) Go(work func()) { s.services.Tasks.Complete(work) }

// Deprecated: Use Services().Prefs.
func (s *Shell) Marks() bool { return s.services.Prefs.Marks() }

// Deprecated: Use Services().Clock.
func (s *Shell) ReducedMotion() bool { return s.services.Clock.Reduced }

// Deprecated: Use Services().Prefs.
func (s *Shell) PlayerName() string { return s.services.Prefs.PlayerName() }

// Deprecated: Use Services().Prefs.
func (s *Shell) SetPlayerName(name string) { s.services.Prefs.SetPlayerName(name) }

// Deprecated: Use Services().Scores.
func (s *Shell) NewLeaderboard(columns ...widgets.ScoreColumn) *Leaderboard {
	return s.services.Scores.New(columns...)
}

// Deprecated: Use screen.NewHeader.
func (s *Shell) NewHeader(backLabel string, back func(), title fyne.CanvasObject) *fyne.Container {
	return screen.NewHeader(say.Message(backLabel), back, title, s.navigator.ShowHelp)
}

// Deprecated: Use screen.NewNameField.
func (s *Shell) NewNameEntry() *widgets.Entry {
	field := widgets.NewNameEntry(s.PlayerName())
	field.OnEdited = s.SetPlayerName
	s.services.Prefs.OnRename(func(name string) {
		if name != games.CleanName(field.Text) {
			field.SetText(name)
		}
	})
	return field
}

// withKeyedScreens fills in the deprecated fields of a game made by NewGame.
func (g Game) withKeyedScreens() Game {
	d := g.definition
	g.Home = func(s *Shell) Screen { return legacy.TakingKeys(d.Home(s.services), s.services.Input) }
	g.Keys = func(s *Shell) []widgets.Hint { return d.Hints(s.services).Resolve(s.services.Input) }
	if d.Settings != nil {
		g.Settings = func(s *Shell) fyne.CanvasObject { return d.Settings(s.services.Prefs) }
	}
	if d.Import != nil {
		g.Import = func(s *Shell, path string) bool { return d.Import(s.services, path) }
	}
	return g
}

// definitionIn returns the screens of a game: NewGame's, or else those of its deprecated fields.
func (g Game) definitionIn(s *Shell) screen.Game {
	if g.definition != nil {
		return *g.definition
	}
	d := screen.Game{
		Home: func(screen.Services) screen.Screen { return legacy.TakingCommands(g.Home(s)) },
		Hints: func(screen.Services) hints.Sheet {
			sheet := hints.Sheet{Scheme: input.Menus}
			for _, hint := range g.Keys(s) {
				sheet.Hints = append(sheet.Hints, hints.Of(say.Message(hint.Label)).WithMouse(messages(hint.Caps)...))
			}
			return sheet
		},
	}
	if g.Replays != nil {
		d.Replays = replaysOfShell{g.Replays, s}
	}
	if g.Settings != nil {
		d.Settings = func(*prefs.Prefs) fyne.CanvasObject { return g.Settings(s) }
	}
	if g.Import != nil {
		d.Import = func(_ screen.Services, path string) bool { return g.Import(s, path) }
	}
	return d
}

type replaysOfShell struct {
	Replays
	shell *Shell
}

func (r replaysOfShell) Watch(_ screen.Services, file replay.File) { r.Replays.Watch(r.shell, file) }

func (replaysOfShell) UnknownOptions(replay.File) []string { return nil }

func messages(texts []string) (converted []say.Message) {
	for _, text := range texts {
		converted = append(converted, say.Message(text))
	}
	return converted
}
