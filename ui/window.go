package ui

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/pictures"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/sizing"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// whileFontsLoad has the fonts parsed on another core during work that measures no text.
func whileFontsLoad(work func()) {
	var fonts sync.WaitGroup
	defer fonts.Wait()
	fonts.Go(func() {
		fyne.MeasureText(" ", look.Body, fyne.TextStyle{})
		fyne.MeasureText(" ", look.Body, fyne.TextStyle{Bold: true})
	})
	work()
}

func (s *Shell) setUpWindow() {
	s.Window.SetMaster()
	s.Window.SetPadded(false)
	s.Window.SetMainMenu(s.menu.MainMenu)
	s.Window.SetContent(s.root.Container)
	if s.Native == nil {
		s.Native = sizing.Plain
	}
	s.size = sizing.Keep(s.Native(s.Window), s.services.Prefs)
	s.Window.CenterOnScreen()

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

// PaintAhead does some of the first frame's work, for a window that cannot yet be shown.
func (s *Shell) PaintAhead() {
	if current, ok := s.navigator.Current().(screen.Pictorial); ok {
		// Fyne makes room for the menu bar only as it shows the window.
		menuBar := fyne.MeasureText(" ", theme.TextSize(), fyne.TextStyle{}).Height + theme.InnerPadding()
		s.root.Resize(s.root.Size().SubtractWidthHeight(0, menuBar))
		pictures.PaintAhead(current.Pictures())
	}
}

// followWindow suits the menu bar and the layout to what has become of the window.
func (s *Shell) followWindow(elapsed time.Duration) {
	s.size.Frame(elapsed)
	if wanted := onMac || sizing.HasMenuBar(s.size.Mode()); wanted != (s.Window.MainMenu() != nil) {
		s.showMenuBar(wanted)
	}
	if scale := widgets.PixelScale(); scale != s.pixelScale {
		s.pixelScale = scale
		s.navigator.Relayout() // boards are fitted to whole pixels
	}
}

func (s *Shell) showMenuBar(shown bool) {
	if shown {
		s.Window.SetMainMenu(s.menu.MainMenu)
	} else {
		s.Window.SetMainMenu(nil)
		s.root.Move(fyne.Position{}) // Fyne leaves a gap where the bar was
		s.root.Resize(s.Window.Canvas().Size())
	}
}

func (s *Shell) smallestWindow() fyne.Size {
	if s.size == nil {
		return fyne.Size{}
	}
	return s.size.Smallest()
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
