package uitest

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

// Fyne's test canvas lacks the desktop's KeyDown, KeyUp and modifiers. These types add them.

type keyedApp struct {
	fyne.App
	windows   []fyne.Window
	modifiers fyne.KeyModifier
}

func newKeyedApp(t testing.TB) fyne.App {
	app := &keyedApp{App: test.NewTempApp(t)}
	fyne.SetCurrentApp(app)
	return app
}

func (a *keyedApp) NewWindow(title string) fyne.Window {
	inner := a.App.NewWindow(title)
	window := keyedWindow{inner, &keyedCanvas{Canvas: inner.Canvas()}}
	a.windows = append(a.windows, window)
	return window
}

func (a *keyedApp) Driver() fyne.Driver { return keyedDriver{a.App.Driver(), a} }

type keyedDriver struct {
	fyne.Driver
	app *keyedApp
}

func (d keyedDriver) AllWindows() []fyne.Window { return d.app.windows }

func (d keyedDriver) CurrentKeyModifiers() fyne.KeyModifier { return d.app.modifiers }

var modifierKeys = map[fyne.KeyName]fyne.KeyModifier{
	desktop.KeyControlLeft: fyne.KeyModifierControl, desktop.KeyShiftLeft: fyne.KeyModifierShift, desktop.KeyAltLeft: fyne.KeyModifierAlt,
}

type keyedWindow struct {
	fyne.Window
	canvas *keyedCanvas
}

func (w keyedWindow) Canvas() fyne.Canvas { return w.canvas }

type keyedCanvas struct {
	fyne.Canvas
	down, up func(*fyne.KeyEvent)
}

func (c *keyedCanvas) OnKeyDown() func(*fyne.KeyEvent)     { return c.down }
func (c *keyedCanvas) SetOnKeyDown(f func(*fyne.KeyEvent)) { c.down = f }
func (c *keyedCanvas) OnKeyUp() func(*fyne.KeyEvent)       { return c.up }
func (c *keyedCanvas) SetOnKeyUp(f func(*fyne.KeyEvent))   { c.up = f }
