package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/look"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

// Config is what a Shell is made from.
type Config struct {
	App     fyne.App
	Games   Catalog
	DataDir string
	Speaker *sound.Speaker
	// Do runs a function on the main goroutine: fyne.Do, except in tests.
	Do func(func())
}

// Shell is the arcade's one window. It shows a screen at a time, and lends it
// keys, frames, sound, settings and storage. Only Do may be called off the main
// goroutine.
type Shell struct {
	Config
	Window fyne.Window

	store     *storage.Store
	worker    worker
	settings  settings
	theme     *look.Theme
	keyboard  keyboard
	root      *windowRoot
	banner    *banner
	muteItem  *fyne.MenuItem
	nameField *widgets.Entry // the latest from NewNameEntry
	dialogs   []openDialog   // topmost last

	screen  Screen
	game    *Game  // nil on the arcade's own screens
	goHome  func() // shows the last launcher, Scores screen or game's first screen
	opened  map[games.ID]bool
	focused bool // the window has the system's focus
	covered bool // a dialog or menu has the keyboard
	closed  bool

	savesFailing bool
}

// NewShell reads the settings and makes the window, with nothing in it yet.
func NewShell(config Config) *Shell {
	s := &Shell{
		Config: config,
		theme:  look.NewTheme(), banner: newBanner(),
		screen: blankScreen{}, opened: map[games.ID]bool{}, focused: true,
	}
	s.goHome = s.ShowLauncher
	s.store = storage.New(config.DataDir, func(notice storage.Notice) {
		s.Do(func() { s.Notify(notice.String()) })
	})
	s.root = newWindowRoot(s.banner)
	s.banner.resized = s.root.arrange
	err := s.loadSettings()
	s.App.Settings().SetTheme(s.theme)
	s.openWindow()
	if err != nil {
		s.ReportUnsaved(err)
	}
	return s
}

// Run runs the window, once it is shown, until the player closes it. Close must follow.
func (s *Shell) Run() {
	if widgets.PixelScale() != 1 {
		s.Relayout() // boards were fitted to whole pixels before the scale was known
	}

	// Stepping from an animation draws a key in the frame in which it arrives.
	last := time.Now()
	clock := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
		now := time.Now()
		s.Frame(now.Sub(last))
		last = now
	}}
	clock.Start()
	s.App.Lifecycle().SetOnEnteredForeground(func() { s.SetFocused(true) })
	s.App.Lifecycle().SetOnExitedForeground(func() { s.SetFocused(false) })
	s.App.Run()
}

// Frame moves everything on by one frame. Run calls it; tests drive it themselves.
func (s *Shell) Frame(elapsed time.Duration) {
	// A stall or a suspended laptop must not fast-forward a game.
	const longestFrame = 100 * time.Millisecond
	if onMac && elapsed > 5*longestFrame {
		s.interrupt() // the stall is the only sign that a native menu was open
	}
	elapsed = min(elapsed, longestFrame)

	s.noticeCover()
	s.runKeyLock(elapsed)
	s.rememberSize(elapsed)
	s.banner.age(elapsed)
	s.runDialogs()
	s.screen.Frame(elapsed)
}

// Close closes the screen and waits until everything is stored.
func (s *Shell) Close() {
	if s.closed {
		return
	}
	s.closed = true
	s.closeScreen()
	s.saveSize()
	s.Flush()
	s.Speaker.Close()
}

// Show puts a screen in the window, in place of the one before.
func (s *Shell) Show(screen Screen) {
	s.closeScreen()
	s.closeDialogs()
	s.Focus(nil)
	s.screen = screen
	s.root.show(screen.Content())
	screen.Open()
}

func (s *Shell) closeScreen() {
	s.screen.Close()
	s.screen = blankScreen{}
}

// Relayout arranges the screen again, as is needed after showing or hiding a part.
func (s *Shell) Relayout() { s.root.Refresh() }

// Screen returns the screen that is showing.
func (s *Shell) Screen() Screen { return s.screen }

// ShowLauncher shows the cards of all the games.
func (s *Shell) ShowLauncher() {
	last := s.game
	s.enter(nil)
	s.goHome = s.ShowLauncher
	s.Show(newLauncher(s, last))
}

// ShowScores shows every table, beginning with those of the present game.
func (s *Shell) ShowScores() {
	s.showScores(s.game, "")
}

// Open shows a game's first screen.
func (s *Shell) Open(id games.ID) {
	s.closeScreen() // what that saves is what the first screen is about to read
	s.Enter(id)
	s.Show(s.game.Home(s))
	s.opened[id] = true
}

// Enter makes a game the present one, for a screen of it that is about to be
// shown: its accent, its help and the way home follow.
func (s *Shell) Enter(id games.ID) {
	game, _ := s.Games.Find(id)
	s.enter(&game)
	s.goHome = func() { s.Open(id) }
	s.Speaker.Open()
}

// Visit is Enter for a replay: from the Scores screen, the way home stays there.
func (s *Shell) Visit(id games.ID) {
	_, fromScores := s.screen.(*scoresScreen)
	goHome := s.goHome
	if s.Enter(id); fromScores {
		s.goHome = goHome
	}
}

func (s *Shell) enter(game *Game) {
	s.game, s.theme.Accent = game, look.Blue
	if game != nil {
		s.theme.Accent = game.Accent
	}
}

// Game returns the present game. Only that game's screens may ask.
func (s *Shell) Game() Game { return *s.game }

// FirstVisit reports whether the present game's first screen is being made for
// the first time since the app started.
func (s *Shell) FirstVisit() bool { return !s.opened[s.game.ID] }

// GoHome goes back to the present game's first screen, or to the Scores screen
// from a replay that was opened there.
func (s *Shell) GoHome() { s.goHome() }

// Attended reports whether the window has the focus and nothing covers the
// screen. Idle movement should stop when it is not.
func (s *Shell) Attended() bool { return s.focused && !s.covered }

// SetFocused tells the shell that its window has gained or lost the focus.
func (s *Shell) SetFocused(focused bool) {
	s.focused = focused
	if !focused {
		s.interrupt()
	}
}
