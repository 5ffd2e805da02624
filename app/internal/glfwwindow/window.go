//go:build cgo

// Package glfwwindow is the native.Window of a real desktop. It works on the
// GLFW window under Fyne's, and tells Fyne the sizes that come of that.
package glfwwindow

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"

	"gridcade/internal/native"
)

const (
	// The desktop answers a request, and finishes a change, in its own time.
	answerTime = 200 * time.Millisecond
	changeTime = time.Second
)

type window struct {
	fyne     fyne.Window
	glfw     *glfw.Window // nil until Fyne shows the window
	tellFyne glfw.SizeCallback
	repaint  glfw.RefreshCallback
	scaler   scaler

	state            native.State
	changed, asked   time.Time
	newDensity, gone bool
	repaints         int // how many frames must yet be drawn
	full             fullScreen
}

// New takes a window that Fyne has not yet shown.
func New(fyneWindow fyne.Window) native.Window {
	w := &window{fyne: fyneWindow, scaler: newScaler()}
	fyneWindow.SetOnClosed(func() { w.gone = true })
	return w
}

func (w *window) State() native.State {
	switch {
	case w.gone:
	case w.glfw == nil && !w.attach():
		monitor := glfw.GetPrimaryMonitor()
		w.state.Room, w.state.UsualScale = w.guessRoom(monitor), w.scaler.usual(monitor)
	case time.Since(w.changed) < changeTime && w.glfw.GetAttrib(glfw.Iconified) == glfw.False:
		w.look()
	}
	return w.state
}

// attach finds GLFW's window, once there is one.
func (w *window) attach() bool {
	w.fyne.(interface{ RunWithContext(func()) }).RunWithContext(func() {
		if w.glfw = glfw.GetCurrentContext(); w.glfw != nil {
			releaseCompiler()
		}
	})
	if w.glfw == nil {
		return false
	}
	w.listen()
	w.full.windowed = w.bounds()
	if w.state.Mode == native.FullScreen {
		w.SetFullScreen(true)
	}
	w.noteChange()
	return true
}

// listen goes between GLFW and Fyne, since GLFW has only one callback for each event.
func (w *window) listen() {
	w.repaint = w.glfw.SetRefreshCallback(nil)
	w.glfw.SetRefreshCallback(w.repaint)
	w.tellFyne = w.glfw.SetSizeCallback(func(_ *glfw.Window, width, height int) {
		w.noteChange()
		w.showSize(image.Pt(width, height))
		w.repaints = 2 // Mesa may draw one more frame for the old size
	})
	var moved glfw.PosCallback
	moved = w.glfw.SetPosCallback(func(window *glfw.Window, x, y int) {
		w.noteChange()
		moved(window, x, y)
	})
	var focused glfw.FocusCallback
	focused = w.glfw.SetFocusCallback(func(window *glfw.Window, hasFocus bool) {
		w.noteChange() // the player may be back from setting up the monitors
		focused(window, hasFocus)
	})
	var scaled glfw.ContentScaleCallback
	scaled = w.glfw.SetContentScaleCallback(func(window *glfw.Window, x, y float32) {
		w.noteChange()
		w.newDensity = true
		scaled(window, x, y)
	})
	w.glfw.SetMaximizeCallback(func(*glfw.Window, bool) { w.noteChange() })
}

func (w *window) noteChange() { w.changed = time.Now() }

func (w *window) look() {
	mode := w.mode()
	monitor, size := w.monitor(), image.Pt(w.glfw.GetSize())
	if w.repaints > 0 {
		w.repaints--
		w.repaint(w.glfw)
	}
	if w.newDensity { // Fyne would keep the text that it drew for the old one
		w.newDensity = false
		w.rescale(w.fyne.Canvas().Scale(), size)
	}
	if time.Since(w.asked) > answerTime { // Fyne takes a request that was refused for granted
		w.showSize(size)
	}
	w.state = native.State{Mode: mode, Size: size, Room: size, Scale: w.fyne.Canvas().Scale(), UsualScale: w.scaler.usual(monitor)}
	if mode == native.Floating {
		w.state.Room = w.room(monitor).Size()
	}
}

// showSize has Fyne lay the window out for a size.
func (w *window) showSize(size image.Point) {
	if monitor := w.glfw.GetMonitor(); monitor != nil && !onWayland() {
		// Fyne asks now and then for the size that it knows, and any other would change the video mode.
		size = monitorBounds(monitor).Size()
	}
	canvas := w.fyne.Canvas()
	gap := canvas.Size().Subtract(fyne.NewSize(float32(size.X)/canvas.Scale(), float32(size.Y)/canvas.Scale()))
	if !gap.IsZero() {
		w.tellFyne(w.glfw, size.X, size.Y)
	}
}

func (w *window) Reshape(scale float32, size image.Point) {
	switch {
	case w.gone:
	case w.glfw == nil:
		w.scaler.set(scale, glfw.GetPrimaryMonitor())
		w.fyne.Resize(fyne.NewSize(float32(size.X)/scale, float32(size.Y)/scale))
		// Fyne makes the window as if at a scale of 1, and a Wayland desktop keeps that size.
		w.resizeCanvas(float32(size.X), float32(size.Y))
		w.state.Scale, w.state.Size = scale, size
	default:
		if w.state.Mode == native.Floating {
			w.place(size)
		}
		if scale != w.fyne.Canvas().Scale() {
			w.rescale(scale, size)
		}
		w.showSize(size)
		w.noteChange()
	}
}

// place resizes the window about its middle, and moves it wholly on to its monitor.
func (w *window) place(size image.Point) {
	from := w.bounds()
	to := centredWithin(size, from, w.room(w.monitor()))
	if size != from.Size() {
		w.glfw.SetSizeLimits(glfw.DontCare, glfw.DontCare, glfw.DontCare, glfw.DontCare) // Fyne sets the new scale's
		w.glfw.SetSize(size.X, size.Y)
		w.asked = time.Now()
	}
	if to.Min != from.Min && !onWayland() {
		w.glfw.SetPos(to.Min.X, to.Min.Y)
	}
}

// rescale has Fyne read its scale again, which it does when the theme is set.
// It then resizes the window to suit its canvas, so that is sized first.
func (w *window) rescale(scale float32, size image.Point) {
	const roundsUp = 0.5
	w.scaler.set(scale, w.monitor())
	w.resizeCanvas((float32(size.X)-roundsUp)/scale, (float32(size.Y)-roundsUp)/scale)
	settings := fyne.CurrentApp().Settings()
	settings.SetTheme(settings.Theme())
	w.glfw.SetSize(size.X, size.Y) // at a scale of 1, Fyne has rounded the canvas
	w.showSize(size)
	w.asked = time.Now()
}

func (w *window) resizeCanvas(width, height float32) {
	w.fyne.Canvas().(interface{ Resize(fyne.Size) }).Resize(fyne.NewSize(width, height))
}

// bounds returns the window's inside. Wayland keeps its position secret.
func (w *window) bounds() image.Rectangle {
	bounds := image.Rectangle{Max: image.Pt(w.glfw.GetSize())}
	if onWayland() {
		return bounds
	}
	return bounds.Add(image.Pt(w.glfw.GetPos()))
}

func onWayland() bool { return glfw.GetPlatform() == glfw.PlatformWayland }
