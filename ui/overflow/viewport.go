package overflow

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/pictures"
	"gridcade/ui/overflow/internal/scene"
	"gridcade/ui/widgets"
)

// viewport shows the scene, and lets the mouse, keys and gamepads move its camera.
type viewport struct {
	widget.BaseWidget
	camera   *scene.View
	in       *input.Layer
	attended func() bool
	raster   *canvas.Raster
	// strength says how hard a command is given, from 0 to 1.
	strength func(input.Command) float32
	// onLook is told when the player turns the camera. It may be nil.
	onLook func()

	looking bool // a command was turning the camera in the last frame
}

func newViewport(camera *scene.View, in *input.Layer, attended func() bool) *viewport {
	v := &viewport{camera: camera, in: in, attended: attended, strength: in.Strength}
	v.raster = pictures.NewRaster(v.draw)
	v.ExtendBaseWidget(v)
	return v
}

// draw asks for filtering only when the picture is stretched, since without a
// graphics card that is slower.
func (v *viewport) draw(width, height int) image.Image {
	const uploadPerPixel = time.Nanosecond // roughly; it cannot be timed from here
	began := time.Now()
	picture := v.camera.Draw(width, height)
	spent := time.Since(began) + uploadPerPixel*time.Duration(picture.Rect.Dx()*picture.Rect.Dy())
	// The views of a match share the frame, and each stands for all of them.
	v.camera.Spend(time.Duration(float32(spent) / v.shareOfWindow()))

	v.raster.ScaleMode = canvas.ImageScalePixels
	if picture.Rect.Dx() < width {
		v.raster.ScaleMode = canvas.ImageScaleSmooth
	}
	return picture
}

func (v *viewport) shareOfWindow() float32 {
	window, size := fyne.CurrentApp().Driver().CanvasForObject(v), v.Size()
	if window == nil || size.Width*size.Height <= 0 {
		return 1
	}
	return min(size.Width*size.Height/(window.Size().Width*window.Size().Height), 1)
}

func (v *viewport) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.raster) }

func (v *viewport) Dragged(event *fyne.DragEvent) { v.look(event.Dragged.DX, event.Dragged.DY) }

func (v *viewport) DragEnd() { v.camera.Release() }

// Tapped is here so that a click on the picture takes the focus from a control.
func (v *viewport) Tapped(*fyne.PointEvent) {}

// wheelNotch is what Fyne reports for one click of a wheel.
const wheelNotch = 25

func (v *viewport) Scrolled(event *fyne.ScrollEvent) {
	v.camera.Zoom(event.Scrolled.DY / wheelNotch)
}

func (v *viewport) look(dx, dy float32) {
	if v.onLook != nil {
		v.onLook()
	}
	v.camera.Drag(dx, dy)
}

// advance moves the scene on, and reports whether that changed the picture.
func (v *viewport) advance(elapsed time.Duration) bool {
	v.steerCamera(float32(elapsed.Seconds()))
	changed := v.camera.Advance(elapsed)
	if changed {
		v.raster.Refresh()
	}
	return changed
}

func (v *viewport) steerCamera(seconds float32) {
	const notchesPerSecond, dragPerSecond = 8, 300
	if closer := v.axis(input.ZoomIn, input.ZoomOut); closer != 0 {
		v.camera.Zoom(closer * notchesPerSecond * seconds)
	}
	dx, dy := v.axis(input.LookLeft, input.LookRight), v.axis(input.LookUp, input.LookDown)
	looking := dx != 0 || dy != 0
	if looking {
		v.look(dx*dragPerSecond*seconds, dy*dragPerSecond*seconds)
	} else if v.looking {
		v.camera.Release()
	}
	v.looking = looking
}

// axis goes from -1 to 1. It is 0 while the input is meant for another window,
// a dialog or the letters of a name.
func (v *viewport) axis(plus, minus input.Command) float32 {
	if _, inField := focus.Current().(*widgets.Entry); inField && v.in.AnyKeyHeld() || !v.attended() {
		return 0
	}
	return v.strength(plus) - v.strength(minus)
}
