//go:build cgo

package glfwwindow

import (
	"cmp"
	"os"
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// Fyne's scale is the system's times the user's, and these are the only way to set either.
const (
	userScaleVariable   = "FYNE_SCALE"
	noDetectionVariable = "FYNE_DISABLE_DPI_DETECTION"
)

// scaler takes the scale over from Fyne, which would change it behind the
// arcade's back as the window crosses to another monitor.
type scaler struct {
	user    float32
	detects bool
}

func newScaler() scaler {
	noDetection, _ := strconv.ParseBool(os.Getenv(noDetectionVariable))
	user := userScale(os.Getenv(userScaleVariable), fyne.CurrentApp().Settings().Scale())
	_ = os.Setenv(noDetectionVariable, "1") // only a bad name fails
	return scaler{user: user, detects: !noDetection}
}

// userScale reads the variable as Fyne does, which prefers it to its own setting.
func userScale(variable string, setting float32) float32 {
	if scale, err := strconv.ParseFloat(variable, 32); err == nil && scale >= 0.1 && scale < 100 {
		return float32(scale)
	}
	if variable == "auto" {
		return 1
	}
	return cmp.Or(setting, 1)
}

// usual returns the scale that Fyne would choose on a monitor.
func (s scaler) usual(monitor *glfw.Monitor) float32 {
	if monitor != nil && s.detects && glfw.GetPlatform() == glfw.PlatformX11 {
		width, height := monitor.GetPhysicalSize()
		return s.user * scaleForSharpness(monitorBounds(monitor).Dx(), width, height)
	}
	return s.user * systemScale(monitor)
}

func (scaler) set(scale float32, monitor *glfw.Monitor) {
	_ = os.Setenv(userScaleVariable, strconv.FormatFloat(float64(scale/systemScale(monitor)), 'f', -1, 32))
}

// systemScale is 1 on macOS and Wayland, whose own units grow instead.
func systemScale(monitor *glfw.Monitor) float32 {
	if runtime.GOOS != "windows" || monitor == nil {
		return 1
	}
	scale, _ := monitor.GetContentScale()
	return cmp.Or(scale, 1)
}

// scaleForSharpness is Fyne's rule for X11, which has no scale of its own.
func scaleForSharpness(pixelsWide, millimetresWide, millimetresHigh int) float32 {
	const usualDPI, absurdDPI = 120, 1000
	dpi := float32(pixelsWide) * 25.4 / float32(millimetresWide)
	isSteamDeck := millimetresWide == 60 && millimetresHigh == 60 // which claims to be that small
	if dpi > usualDPI && dpi <= absurdDPI && !isSteamDeck {
		return dpi / usualDPI
	}
	return 1
}
