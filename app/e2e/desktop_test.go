//go:build linux

package e2e

import (
	"encoding/json"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gridcade/app/e2e/internal/desktop"
)

var firstSize = image.Pt(960, 680)

func TestFullScreenAndBackKeepsLayoutAndSize(t *testing.T) {
	onEachDesktop(t, func(_ *testing.T, p *player) {
		p.start()
		key, desktopsOwn := func() { p.Press("F11") }, p.ToggleFullScreen
		p.thereAndBack(key, key)
		p.thereAndBack(desktopsOwn, key)
		p.thereAndBack(key, desktopsOwn)

		desktopsOwn()
		p.awaitFullScreen(true)
		p.Close()
		p.start()
		p.Await("full screen after a restart", func() bool { return p.Bounds() == desktop.Screen })
		p.Press("F11")
		p.Await("the first size", func() bool { return p.Bounds().Size() == firstSize })
	})
}

// thereAndBack enters full screen and leaves it. The launcher must end as it began.
func (p *player) thereAndBack(enter, leave func()) {
	p.tb.Helper()
	p.settle()
	before := p.keyBar()
	enter()
	p.awaitFullScreen(true)
	leave()
	p.awaitFullScreen(false)
	p.Await("the old layout", func() bool {
		now := p.keyBar()
		return now.Rect.Size() == before.Rect.Size() && string(now.Pix) == string(before.Pix)
	})
}

// keyBar is centred at the foot of the window, so it moves if the layout has any other size.
func (p *player) keyBar() desktop.Picture { return p.Picture(p.band(keyBarTop, 1)) }

// awaitFullScreen waits until the window is, or is not, in full screen, and the arcade has stored that.
func (p *player) awaitFullScreen(want bool) {
	p.tb.Helper()
	p.Await("full screen to change", func() bool {
		settings, err := p.store.Settings()
		must(p.tb, err)
		return (p.Bounds() == desktop.Screen) == want && (string(settings["full-screen"]) == "true") == want
	})
}

func (p *player) set(key, value string) {
	p.tb.Helper()
	must(p.tb, p.store.PutSetting(key, json.RawMessage(value)))
}

func TestALargeScaleLeavesNothingOffTheScreen(t *testing.T) {
	onEachDesktop(t, func(t *testing.T, p *player) {
		p.env = []string{"FYNE_SCALE=2"}
		p.start("snake")
		if got := p.Bounds(); got.Dy() > desktop.Screen.Dy() || got.Dx() < 1500 {
			t.Errorf("the window opens as %v, want it as large as fits %v", got, desktop.Screen)
		}
		p.Await("the window to be on the screen", func() bool { return p.Bounds().In(desktop.Screen) })
	})
}

func TestTextSizeAppliesAtOnceAndIsKept(t *testing.T) {
	onEachDesktop(t, func(t *testing.T, p *player) {
		larger := image.Pt(1152, 816)
		isLarger := func() bool { return p.Bounds().Size().Sub(larger).In(image.Rect(0, 0, 4, 4)) } // Fyne rounds up
		p.start()
		p.Press("Ctrl+,", "Down", "Down", "Right")
		p.Await("a window of 120%", isLarger)
		p.Close()
		if p.start(); !isLarger() {
			t.Errorf("after a restart the window is %v, want %v", p.Bounds().Size(), larger)
		}
	})
}

func TestTheWindowMatchesItsMenuEntryWhenMuted(t *testing.T) {
	onEachDesktop(t, func(t *testing.T, p *player) {
		p.set("mute", "true")
		p.start()
		want := "Gridcade" // the entry's StartupWMClass
		if strings.HasSuffix(t.Name(), "Wayland") {
			want = "org.gridcade.Gridcade" // its file's name
		}
		if got := p.Class(); got != want {
			t.Errorf("the window's class is %q, want %q", got, want)
		}
	})
}

// librariesOwn matches Mesa's cache, the index of the system's fonts, and the empty folder that Fyne watches.
var librariesOwn = regexp.MustCompile(`^(\.|\.cache(/mesa_shader_cache.*|/font_index.*)?|\.config(/fyne)?)$`)

func TestARunIsSilentAndKeepsToItsFolder(t *testing.T) {
	onEachDesktop(t, func(t *testing.T, p *player) {
		p.start()
		p.Press("F11")
		p.awaitFullScreen(true)
		p.Press("F11", "Ctrl+2")
		p.awaitFullScreen(false)
		p.Close()
		if printed := p.Output() + p.Log(); printed != "" {
			t.Errorf("it printed:\n%s", printed)
		}
		must(t, fs.WalkDir(os.DirFS(p.home), ".", func(path string, _ fs.DirEntry, err error) error {
			if filepath.Join(p.home, path) == p.data {
				return fs.SkipDir
			}
			if !librariesOwn.MatchString(path) {
				t.Errorf("it made %s outside its data folder", path)
			}
			return err
		}))
	})
}
