package sizing

import (
	"encoding/json"
	"image"
	"runtime"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/internal/native"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
)

var fullHD = image.Pt(1920, 1080)

// desk is a window on a monitor, under a title bar.
type desk struct {
	*Keeper
	state             native.State
	monitor, windowed image.Point
}

func newPrefs(t *testing.T) *prefs.Prefs {
	store := background.NewStore(storage.New(t.TempDir(), nil), func(func()) {}, func(say.Message, ...any) {})
	t.Cleanup(store.Close)
	return prefs.New(store, map[string]json.RawMessage{})
}

func open(p *prefs.Prefs, monitor image.Point, usualScale float32) *desk {
	d := &desk{monitor: monitor, state: native.State{UsualScale: usualScale}}
	d.Keeper = Keep(d, p)
	if d.state.Mode == native.Unopened {
		d.state.Mode = native.Floating
	}
	d.wait()
	return d
}

func (d *desk) State() native.State {
	switch d.state.Mode {
	case native.FullScreen:
		d.state.Size, d.state.Room = d.monitor, d.monitor
	case native.Maximised:
		d.state.Room = d.state.Size
	default:
		d.state.Room = d.monitor.Sub(image.Pt(0, 30))
	}
	return d.state
}

func (d *desk) Reshape(scale float32, size image.Point) { d.state.Scale, d.state.Size = scale, size }

func (d *desk) SetFullScreen(full bool) {
	if full {
		d.state.Mode, d.windowed = native.FullScreen, d.state.Size
	} else if d.state.Mode == native.FullScreen {
		d.state.Mode, d.state.Size = native.Floating, d.windowed
	}
}

func (d *desk) wait() {
	for range 40 {
		d.Frame(50 * time.Millisecond)
	}
}

func (d *desk) setTextSize(percent int) {
	d.prefs.SetTextSize(percent)
	d.ApplySettings()
	d.wait()
}

func (d *desk) expect(t *testing.T, scale float32, width, height int) {
	t.Helper()
	if got := d.State(); got.Scale != scale || got.Size != image.Pt(width, height) {
		t.Errorf("the window is %v at a scale of %v, want (%d,%d) at %v", got.Size, got.Scale, width, height, scale)
	}
}

func TestEveryScreenFitsOnEveryMonitor(t *testing.T) {
	p := newPrefs(t)
	for _, monitor := range []image.Point{{1024, 600}, {1366, 768}, {1080, 1920}, fullHD, {3840, 2160}} {
		for _, usual := range []float32{1, 1.25, 2, 3} {
			for textSize := 100; textSize <= 200; textSize += 20 {
				p.SetTextSize(textSize)
				d := open(p, monitor, usual)
				got, least := d.State(), inDesktopUnits(d.Smallest(), d.state.Scale)
				shown := inFyneUnits(got.Size, got.Scale)
				if got.Size.X > got.Room.X+1 || got.Size.Y > got.Room.Y+1 || least.X > got.Size.X || least.Y > got.Size.Y ||
					shown.Width < 795 || shown.Height < 540 {
					t.Errorf("on %v at %v and %d%% the window is %+v, and at least %v", monitor, usual, textSize, got, least)
				}
			}
		}
	}
}

func TestTextSizeGrowsTheWindowAsFarAsThereIsRoom(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("these figures count a menu bar in the window")
	}
	d := open(newPrefs(t), fullHD, 1)
	if d.expect(t, 1, 960, 680); d.Smallest() != fyne.NewSize(800, 600) {
		t.Errorf("the smallest window is %v, want 800 by 600", d.Smallest())
	}
	d.setTextSize(140)
	d.expect(t, 1.4, 1344, 952)

	d.setTextSize(200)
	d.expect(t, 1.8, 1728, 1050)
	if percent, limited := d.TextSizeLimit(); percent != 180 || !limited {
		t.Errorf("a window has %d%%, limited: %v, want a limit of 180%%", percent, limited)
	}
	d.ToggleFullScreen()
	d.wait()
	d.expect(t, 2, 1920, 1080)
	if percent, limited := d.TextSizeLimit(); percent != 200 || limited {
		t.Errorf("full screen has %d%%, limited: %v, want all 200%%", percent, limited)
	}

	d.ToggleFullScreen()
	d.wait()
	d.setTextSize(100)
	d.expect(t, 1, 960, 680)
}

func TestTextSizeIsOnTopOfTheUsualScale(t *testing.T) {
	d := open(newPrefs(t), image.Pt(3840, 2160), 1.5)
	d.setTextSize(200)
	d.expect(t, 3, 2880, 2040)
}

func TestFullScreenIsKeptApartFromTheSize(t *testing.T) {
	for name, enter := range map[string]func(*desk){
		"by the player":  (*desk).ToggleFullScreen,
		"by the desktop": func(d *desk) { d.SetFullScreen(true) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newPrefs(t)
			d := open(p, fullHD, 1)
			d.state.Size = image.Pt(1100, 640)
			d.wait()
			enter(d)
			d.Frame(time.Millisecond)
			d.Save()

			d = open(p, fullHD, 1)
			d.expect(t, 1, 1920, 1080)
			d.ToggleFullScreen()
			d.wait()
			d.expect(t, 1, 1100, 640)
			open(p, fullHD, 1).expect(t, 1, 1100, 640)
		})
	}
}

func TestATileKeepsItsSize(t *testing.T) {
	d := open(newPrefs(t), fullHD, 1)
	d.state.Mode, d.state.Size = native.Maximised, image.Pt(960, 1050)
	d.setTextSize(200)
	if d.expect(t, 1.2, 960, 1050); !d.Smallest().IsZero() {
		t.Errorf("a tile must be at least %v, want no limit", d.Smallest())
	}
}

func TestTheWindowFollowsToASmallerMonitorAndBack(t *testing.T) {
	d := open(newPrefs(t), fullHD, 1)
	d.setTextSize(140)
	d.monitor = image.Pt(1280, 650)
	d.wait()
	d.expect(t, 1, 960, 620)
	d.monitor = fullHD
	d.wait()
	d.expect(t, 1.4, 1344, 952)
}

func TestStoredNonsenseGivesAWindowThatFits(t *testing.T) {
	p := newPrefs(t)
	p.SetTextSize(-5)
	windowSize.Set(p, fyne.NewSize(1e9, -3))
	open(p, fullHD, 1).expect(t, 1, 1920, 600)
}
