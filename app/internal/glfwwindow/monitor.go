//go:build cgo

package glfwwindow

import (
	"image"
	"math"

	"github.com/go-gl/glfw/v3.4/glfw"

	"gridcade/internal/native"
)

// What is allowed for the bars whose height the desktop has not told, or never does.
const titleBar, panel = 32, 40

// monitor returns the monitor that the window is on, or nil if there is none at all.
func (w *window) monitor() *glfw.Monitor {
	if monitor := w.glfw.GetMonitor(); monitor != nil {
		return monitor
	}
	// The middle of the window would move as it is fitted, and might cross back.
	point := w.bounds().Min.Add(image.Pt(400, 300))
	for _, monitor := range glfw.GetMonitors() {
		if onWayland() && w.hasDensityOf(monitor) || !onWayland() && point.In(monitorBounds(monitor)) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}

// hasDensityOf is the only hint on Wayland of where the window is. A monitor's scale is rounded up there.
func (w *window) hasDensityOf(monitor *glfw.Monitor) bool {
	scale, _ := monitor.GetContentScale()
	return scale == float32(math.Ceil(w.density()))
}

// density returns how many of a video mode's pixels make one of Wayland's units.
func (w *window) density() float64 {
	scale, _ := w.glfw.GetContentScale()
	return float64(scale)
}

func monitorBounds(monitor *glfw.Monitor) image.Rectangle {
	mode := monitor.GetVideoMode()
	if mode == nil { // just unplugged
		return image.Rectangle{}
	}
	return image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(monitor.GetPos()))
}

// workArea returns the part of a monitor that the desktop's panels leave.
func workArea(monitor *glfw.Monitor) image.Rectangle {
	if monitor != nil {
		if x, y, width, height := monitor.GetWorkarea(); width > 0 && height > 0 {
			return image.Rect(x, y, x+width, y+height)
		}
	}
	return image.Rect(0, 0, 1920, 1080) // as while a television is off
}

// room returns where the window's inside may lie, with its frame in view.
func (w *window) room(monitor *glfw.Monitor) image.Rectangle {
	area := workArea(monitor)
	if onWayland() {
		return image.Rect(0, 0, int(float64(area.Dx())/w.density()), int(float64(area.Dy())/w.density())-titleBar-panel)
	}
	left, top, right, bottom := w.frameSize()
	return image.Rectangle{Min: area.Min.Add(image.Pt(left, top)), Max: area.Max.Sub(image.Pt(right, bottom))}
}

// guessRoom is for a window that has no frame yet.
func (w *window) guessRoom(monitor *glfw.Monitor) image.Point {
	size := workArea(monitor).Size()
	switch {
	case w.state.Mode == native.FullScreen && monitor != nil:
		return monitorBounds(monitor).Size()
	case onWayland():
		size.Y -= panel
	}
	return size.Sub(image.Pt(0, min(titleBar, size.Y/30))) // small screens have small bars
}

// centredWithin returns a rectangle of a size, as near the middle of another as the room allows.
func centredWithin(size image.Point, around, room image.Rectangle) image.Rectangle {
	corner := around.Min.Add(around.Size().Sub(size).Div(2))
	corner.X = max(room.Min.X, min(corner.X, room.Max.X-size.X))
	corner.Y = max(room.Min.Y, min(corner.Y, room.Max.Y-size.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}
