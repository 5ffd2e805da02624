// Package ui is the arcade's window. Its Shell makes the services that screens
// use, gives them frames and keys, and otherwise leaves them to themselves.
package ui

import (
	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/native"
	"gridcade/internal/repairs"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/dispatch"
	"gridcade/ui/internal/filepicker"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/navigator"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/sizing"
	"gridcade/ui/internal/together/join"
	"gridcade/ui/keys"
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
	// Events lets the window rest, and Do must then end a rest. If nil, the frames never stop.
	Events native.Events
	// Keyboard is the system's layout. If nil, the keyboard is a US one.
	Keyboard keys.Layout
	// Joysticks reads the gamepads. If nil, there are none.
	Joysticks gamepad.Driver
	// Native returns the desktop's side of the window. If nil, there is no desktop.
	Native func(fyne.Window) native.Window
	// Locales are the system's languages, the most wanted first. If nil, it speaks English.
	Locales []string
	// LoopbackOnly keeps matches on this computer, as tests must.
	LoopbackOnly bool
}

// Shell owns the arcade's one window. Only Do may be called off the main goroutine.
type Shell struct {
	Config
	Window fyne.Window

	services   screen.Services
	navigator  *navigator.Navigator
	dispatcher *dispatch.Dispatcher

	theme *look.Theme
	root  *windowRoot
	menu  menuBar
	size  *sizing.Keeper

	// As last drawn.
	marks      bool
	pixelScale float32
	language   say.Language // the setting

	focused, closed bool
}

// NewShell reads the settings and makes the window, with nothing in it yet.
func NewShell(config Config) *Shell {
	s := &Shell{Config: config, theme: look.NewTheme(), focused: true, pixelScale: 1}
	services, err := s.newServices()
	s.theme.Mode = prefs.Theme.Get(services.Prefs)
	s.App.Settings().SetTheme(s.theme)
	whileFontsLoad(func() {
		s.Window = s.App.NewWindow(s.App.Metadata().Name)
		s.chooseLanguage(services.Prefs)
	})

	s.navigator = navigator.New(navigator.Config{
		Services: services, Games: s.Games.definitions(s), Theme: s.theme,
		TextSizeLimit: func() (int, bool) { return s.size.TextSizeLimit() },
		IsAttended:    func() bool { return s.focused && !s.dispatcher.Covered() },
	})
	s.services = s.navigator.Services
	commands := newCommands(s.navigator, s.Window, func() { s.size.ToggleFullScreen() })
	s.dispatcher = &dispatch.Dispatcher{Input: services.Input, Dialogs: services.Dialogs, Stage: s.navigator, Shell: commands}
	services.Input.SendTo(s.dispatcher)
	services.Dialogs.OnChange = s.dispatcher.NoticeCover
	services.Prefs.OnChange = s.applySettings

	s.root = newWindowRoot(s.navigator.Root(), services.Dialogs.Banner, s.smallestWindow)
	s.menu = newMenuBar(s.navigator, commands)
	s.setUpWindow()
	s.applySettings()
	services.Input.LoadMappings(services.Tasks, s.DataDir, services.Dialogs.Announce)
	for _, game := range s.navigator.Games {
		if game.Prepare != nil {
			game.Prepare(s.services)
		}
	}
	if err != nil {
		s.ReportUnsaved(err)
	}
	return s
}

// newServices waits for the stored settings, since the first picture depends on
// the theme. If they cannot be read, it returns the cause and starts with none.
func (s *Shell) newServices() (screen.Services, error) {
	clock, tasks := &motion.Clock{}, background.NewTasks(s.Do)
	dialogs := &dialog.Stack{Banner: dialog.NewBanner(clock, func() { s.root.arrange() })}
	store := storage.New(s.DataDir, func(notice storage.Notice) {
		message, values := repairs.Describe(notice.Kept, notice.Restored)
		tasks.Do(func() { dialogs.Announce(message, values...) })
	})
	store.HoldUnsaved()
	store.DeferBackups()
	queue := background.NewStore(store, tasks.Do, dialogs.Announce)
	stored, err := background.Await(queue, (*storage.Store).Settings)
	settings := prefs.New(queue, stored)
	return screen.Services{
		Input: input.New(settings, gamepad.New(s.Joysticks)), Dialogs: dialogs, Prefs: settings,
		Files: filepicker.Picker{Dialogs: dialogs, Tasks: tasks, Prefs: settings},
		Store: queue, Tasks: tasks, Speaker: s.Speaker, Clock: clock, DataDir: s.DataDir, LoopbackOnly: s.LoopbackOnly,
	}, err
}

func (s *Shell) applySettings() {
	s.followLanguage()
	p := s.services.Prefs
	muted := prefs.Muted.Get(p)
	if muted {
		s.Speaker.SetVolumes(0, 0)
	} else {
		s.Speaker.SetVolumes(prefs.MusicVolume.Get(p), prefs.EffectsVolume.Get(p))
	}
	s.menu.showMuted(muted)
	widgets.SetVisible(s.root.muteSign, muted)

	s.size.ApplySettings()
	s.services.Clock.Reduced = prefs.ReducedMotion.Get(p)
	if mode := prefs.Theme.Get(p); mode != s.theme.Mode {
		s.theme.Mode = mode
		s.App.Settings().SetTheme(s.theme)
	}
	if p.Marks() != s.marks {
		s.marks = p.Marks()
		s.navigator.Relayout()
	}
}

// Services returns what the shell lends to a game's screens.
func (s *Shell) Services() screen.Services { return s.services }

// SetFocused tells the shell that its window has gained or lost the focus.
func (s *Shell) SetFocused(focused bool) {
	s.focused = focused
	s.services.Input.SetFocused(focused)
	if focused {
		s.adoptKeyboard()
	} else {
		s.dispatcher.Interrupt()
	}
}

// Close closes the screen and waits until everything is stored.
func (s *Shell) Close() {
	if s.closed {
		return
	}
	s.closed = true
	s.navigator.CloseScreen()
	s.size.Save()
	s.services.Store.Close()
	s.services.Tasks.Close()
	s.Speaker.Close()
}

// Flush waits until all work in the background has run.
func (s *Shell) Flush() {
	s.services.Tasks.Wait()
	s.services.Store.Wait()
}

// ShowLauncher shows the cards of all the games.
func (s *Shell) ShowLauncher() { s.navigator.ShowLauncher() }

// Open shows a game's first screen.
func (s *Shell) Open(id games.ID) { s.navigator.Open(id) }

// Join joins a match by its session ID, and at an address unless that is empty.
func (s *Shell) Join(id, address string, watch bool) {
	s.navigator.Join(join.Form{ID: id, Address: address, Watch: watch})
}

// Watch opens the viewer on a recording of any game.
func (s *Shell) Watch(file replay.File) { s.navigator.Watch(file) }

// OpenFile takes a file from the player: something that a game imports, or a replay.
func (s *Shell) OpenFile(path string) { s.navigator.OpenFile(path) }

// ReportUnsaved tells the player that scores are not being saved, and why.
func (s *Shell) ReportUnsaved(err error) { s.services.Store.ReportUnsaved(err) }
