package ui

import (
	"runtime"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const onMac = runtime.GOOS == "darwin"

var (
	smallestWindow = fyne.NewSize(800, 600)
	windowSize     = Setting[fyne.Size]{Key: "window", Default: fyne.NewSize(960, 680)}
)

func (s *Shell) openWindow() {
	const largestSide = 8192 // what every graphics card can draw
	s.Window = s.newWindow()
	s.Window.SetMaster()
	s.Window.SetPadded(false)
	s.Window.SetMainMenu(s.newMainMenu())
	s.Window.SetContent(s.root.Container)
	s.Window.Resize(windowSize.Get(s).Max(smallestWindow).Min(fyne.NewSquareSize(largestSide)))
	s.Window.CenterOnScreen()
	s.Window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		for _, file := range files {
			s.OpenFile(file.Path())
		}
	})
	s.root.size = s.Window.Canvas().Size()
	s.listenToKeys()
}

// newWindow has the fonts parsed on another core while Fyne connects to the
// display, which takes about as long and touches no text.
func (s *Shell) newWindow() fyne.Window {
	var fonts sync.WaitGroup
	defer fonts.Wait()
	fonts.Go(func() {
		fyne.MeasureText(" ", look.Body, fyne.TextStyle{})
		fyne.MeasureText(" ", look.Body, fyne.TextStyle{Bold: true})
	})
	return s.App.NewWindow(s.title())
}

func (s *Shell) title() string {
	if muted.Get(s) {
		return s.App.Metadata().Name + " (muted)"
	}
	return s.App.Metadata().Name
}

func (s *Shell) toggleFullScreen() {
	s.Window.SetFullScreen(!s.Window.FullScreen())
}

func fullScreenHint() widgets.Hint {
	if onMac { // where F11 shows the desktop
		return commandHint("Full screen", fyne.KeyReturn)
	}
	return widgets.Keys("Full screen", fyne.KeyF11)
}

// rememberSize stores the window's size once it has stopped changing.
func (s *Shell) rememberSize(elapsed time.Duration) {
	root := s.root
	switch size := s.Window.Canvas().Size(); {
	case s.Window.FullScreen() || size.IsZero():
	case size != root.size:
		root.size, root.saveIn = size, time.Second
	case root.saveIn > 0:
		if root.saveIn <= elapsed {
			s.saveSize()
		}
		root.saveIn -= elapsed
	}
}

func (s *Shell) saveSize() {
	if s.root.saveIn > 0 {
		windowSize.Set(s, s.root.size)
	}
}

// windowRoot holds the screen, below any banner. Its minimum size is
// fixed, so no screen can push the window larger.
type windowRoot struct {
	*fyne.Container
	size   fyne.Size
	saveIn time.Duration
}

func newWindowRoot(banner fyne.CanvasObject) *windowRoot {
	root := &windowRoot{}
	root.Container = container.New(rootLayout{root}, &fyne.Container{}, banner)
	return root
}

func (r *windowRoot) show(content fyne.CanvasObject) {
	r.Objects[0] = content
	r.arrange()
}

func (r *windowRoot) arrange() {
	r.Layout.Layout(r.Objects, r.Size())
	canvas.Refresh(r.Container)
}

type rootLayout struct{ root *windowRoot }

func (l rootLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	var menuBar float32
	if l.root.Container != nil {
		menuBar = l.root.Position().Y
	}
	return smallestWindow.SubtractWidthHeight(0, menuBar)
}

func (rootLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	screen, banner := objects[0], objects[1]
	var top float32
	if banner.Visible() {
		banner.Resize(fyne.NewSize(size.Width, banner.Size().Height)) // its height follows from its width
		top = banner.MinSize().Height
		banner.Resize(fyne.NewSize(size.Width, top))
	}
	widgets.Place(screen, 0, top, size.Width, size.Height-top)
}
