package ui

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/look"
)

var (
	smallestWindow = fyne.NewSize(800, 600)
	windowSize     = prefs.Setting[fyne.Size]{Key: "window", Default: fyne.NewSize(960, 680)}
)

// newWindow has the fonts parsed on another core while Fyne connects to the
// display, which takes about as long and touches no text.
func newWindow(app fyne.App) fyne.Window {
	var fonts sync.WaitGroup
	defer fonts.Wait()
	fonts.Go(func() {
		fyne.MeasureText(" ", look.Body, fyne.TextStyle{})
		fyne.MeasureText(" ", look.Body, fyne.TextStyle{Bold: true})
	})
	return app.NewWindow(app.Metadata().Name)
}

func (s *Shell) setUpWindow() {
	const largestSide = 8192 // what every graphics card can draw
	s.Window.SetMaster()
	s.Window.SetPadded(false)
	s.Window.SetMainMenu(s.menu.MainMenu)
	s.Window.SetContent(s.root.Container)
	s.Window.Resize(windowSize.Get(s.services.Prefs).Max(smallestWindow).Min(fyne.NewSquareSize(largestSide)))
	s.Window.CenterOnScreen()
	s.size = sizeKeeper{window: s.Window, prefs: s.services.Prefs, size: s.Window.Canvas().Size()}

	s.Window.SetCloseIntercept(s.dispatcher.Shell[input.CloseWindow])
	s.Window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		for _, file := range files {
			s.navigator.OpenFile(file.Path())
		}
	})
	// Keys reach these when nothing has the focus, and otherwise by way of the control that has.
	if c, ok := s.Window.Canvas().(desktop.Canvas); ok {
		c.SetOnKeyDown(func(event *fyne.KeyEvent) {
			s.adoptKeyboard()
			s.services.Input.KeyDown(event)
		})
		c.SetOnKeyUp(s.services.Input.KeyUp)
	}
}

// dropStopHook keeps Fyne from saving its preferences, which the arcade does not
// use. Fyne hands that job to the main loop as the loop stops, and on a busy machine
// may then wait for it for ever, with the window gone and the game not yet saved.
func dropStopHook(app fyne.App) {
	if lifecycle, ok := app.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
}

// adoptKeyboard waits for the window's first focus or key. On Wayland there is no
// keymap before that, and asking for a key's name crashes.
func (s *Shell) adoptKeyboard() {
	if layout := s.Keyboard; layout != nil {
		s.Keyboard = nil
		s.services.Input.UseLayout(layout)
	}
}

// sizeKeeper stores the window's size once it has stopped changing.
type sizeKeeper struct {
	window fyne.Window
	prefs  *prefs.Prefs
	size   fyne.Size
	saveIn time.Duration
}

func (k *sizeKeeper) frame(elapsed time.Duration) {
	switch size := k.window.Canvas().Size(); {
	case k.window.FullScreen() || size.IsZero():
	case size != k.size:
		k.size, k.saveIn = size, time.Second
	case k.saveIn > elapsed:
		k.saveIn -= elapsed
	default:
		k.save()
	}
}

func (k *sizeKeeper) save() {
	if k.saveIn > 0 {
		k.saveIn = 0
		windowSize.Set(k.prefs, k.size)
	}
}
