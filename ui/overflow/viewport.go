package overflow

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui"
	"gridcade/ui/overflow/internal/scene"
)

// viewport shows the scene, and lets the mouse and held keys move its camera.
type viewport struct {
	widget.BaseWidget
	shell  *ui.Shell
	camera *scene.View
	raster *canvas.Raster
	// onLook is told when the player turns the camera. It may be nil.
	onLook func()

	keysLook bool // the keys were turning the camera in the last frame
}

func newViewport(shell *ui.Shell, camera *scene.View) *viewport {
	v := &viewport{shell: shell, camera: camera}
	v.raster = canvas.NewRaster(v.draw)
	v.ExtendBaseWidget(v)
	return v
}

// draw asks for filtering only when the picture is stretched, since without a
// graphics card that is slower.
func (v *viewport) draw(width, height int) image.Image {
	picture := v.camera.Draw(width, height)
	v.raster.ScaleMode = canvas.ImageScalePixels
	if picture.Rect.Dx() < width {
		v.raster.ScaleMode = canvas.ImageScaleSmooth
	}
	return picture
}

func (v *viewport) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.raster) }

func (v *viewport) Dragged(event *fyne.DragEvent) { v.look(event.Dragged.DX, event.Dragged.DY) }

func (v *viewport) DragEnd() { v.camera.Release() }

// Tapped is here so that a click on the picture takes the focus from a control.
func (v *viewport) Tapped(*fyne.PointEvent) {}

func (v *viewport) Scrolled(event *fyne.ScrollEvent) {
	const notch = 25 // what Fyne reports for one click of a wheel
	v.camera.Zoom(event.Scrolled.DY / notch)
}

func (v *viewport) look(dx, dy float32) {
	if v.onLook != nil {
		v.onLook()
	}
	v.camera.Drag(dx, dy)
}

// advance moves the scene on, and reports whether that changed the picture.
func (v *viewport) advance(elapsed time.Duration) bool {
	v.obeyKeys(float32(elapsed.Seconds()))
	v.camera.SetReducedMotion(v.shell.ReducedMotion())
	changed := v.camera.Advance(elapsed)
	if changed {
		v.raster.Refresh()
	}
	return changed
}

func (v *viewport) obeyKeys(seconds float32) {
	const notchesPerSecond, dragPerSecond = 8, 300
	if closer := v.axis(fyne.KeyW, fyne.KeyS); closer != 0 {
		v.camera.Zoom(closer * notchesPerSecond * seconds)
	}
	dx, dy := v.axis(fyne.KeyJ, fyne.KeyL), v.axis(fyne.KeyI, fyne.KeyK)
	looking := dx != 0 || dy != 0
	if looking {
		v.look(dx*dragPerSecond*seconds, dy*dragPerSecond*seconds)
	} else if v.keysLook {
		v.camera.Release()
	}
	v.keysLook = looking
}

func (v *viewport) axis(plus, minus fyne.KeyName) (direction float32) {
	if v.shell.Held(plus) {
		direction++
	}
	if v.shell.Held(minus) {
		direction--
	}
	return direction
}
