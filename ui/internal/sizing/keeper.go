package sizing

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/internal/native"
	"gridcade/ui/internal/prefs"
)

const (
	// A desktop changes a window in several steps, and only the last one counts.
	fitAfter  = 150 * time.Millisecond
	saveAfter = time.Second
)

var (
	windowSize = prefs.Setting[fyne.Size]{Key: "window", Default: fyne.NewSize(960, 680)}
	fullScreen = prefs.Setting[bool]{Key: "full-screen"}
)

// Keeper fits the window to the text size and the monitor, and remembers its
// size and whether it was in full screen.
type Keeper struct {
	window native.Window
	prefs  *prefs.Prefs

	latest, fitted native.State  // as of the last frame, and of the last fit
	still          time.Duration // how long latest has held
	textSize       int

	size     fyne.Size // the player's choice, which the room may not allow
	smallest fyne.Size
	// A window that takes the size which it was asked to shows no new choice.
	asked    image.Point
	askedFor fyne.Size
}

// Keep gives a window that is not yet shown its stored size.
func Keep(window native.Window, p *prefs.Prefs) *Keeper {
	k := &Keeper{window: window, prefs: p, textSize: p.TextSize(), size: windowSize.Get(p).Max(smallestWindow)}
	window.SetFullScreen(fullScreen.Get(p))
	k.fitted = window.State()
	k.reshape()
	k.latest = window.State()
	k.fitted = k.latest
	return k
}

// Frame follows what the desktop has done to the window.
func (k *Keeper) Frame(elapsed time.Duration) {
	if state := k.window.State(); state != k.latest {
		k.latest, k.still = state, 0
		return
	}
	before := k.still
	k.still += elapsed
	if k.still >= fitAfter && k.latest != k.fitted {
		k.fit()
	}
	if before < saveAfter && k.still >= saveAfter {
		k.Save()
	}
}

// Settled reports whether the window's last change has been dealt with.
func (k *Keeper) Settled() bool { return k.still >= saveAfter }

// ApplySettings takes up a new text size.
func (k *Keeper) ApplySettings() {
	if size := k.prefs.TextSize(); size != k.textSize {
		k.textSize, k.latest = size, k.window.State()
		k.fit()
	}
}

func (k *Keeper) fit() {
	before := k.fitted
	k.noteSize()
	now := k.fitted
	hasNewRoom := now.Mode != before.Mode || now.Room != before.Room
	if k.scale() != now.Scale || hasNewRoom {
		k.reshape()
	}
}

// noteSize takes a new size as the player's choice, unless it came of full screen or was asked for.
func (k *Keeper) noteSize() {
	switch now := k.latest; {
	case now.Size == k.fitted.Size || now.Mode == native.FullScreen || k.fitted.Mode == native.FullScreen:
	case now.Size.Sub(k.asked).In(image.Rect(0, 0, 3, 3)): // Fyne rounds up more than once
		k.size = k.askedFor
	default:
		size := inFyneUnits(now.Size, now.Scale)
		k.size = fyne.NewSize(floor(size.Width+0.5), floor(size.Height+0.5))
	}
	k.fitted = k.latest
}

func (k *Keeper) scale() float32 {
	return min(wantedScale(k.fitted, k.textSize), largestScale(k.fitted))
}

func (k *Keeper) reshape() {
	state, scale := k.fitted, k.scale()
	k.smallest = fyne.Size{} // or Fyne would fight a desktop that decides the size
	if state.Mode == native.Floating {
		k.smallest = within(smallestWindow, state.Room, scale)
	}
	if state.Mode == native.Floating || state.Size == (image.Point{}) {
		k.asked, k.askedFor = inDesktopUnits(within(k.size.Max(smallestWindow), state.Room, scale), scale), k.size
		state.Size = k.asked
	}
	k.window.Reshape(scale, state.Size)
}

// Mode returns the window's mode as of the last frame.
func (k *Keeper) Mode() native.Mode { return k.latest.Mode }

// Smallest returns the size below which the player cannot drag the window.
func (k *Keeper) Smallest() fyne.Size { return k.smallest }

// TextSizeLimit returns the text size in force, in percent, and whether lack of room holds it below the setting.
func (k *Keeper) TextSizeLimit() (percent int, limited bool) {
	scale := k.scale()
	return int(math.Round(float64(100 * scale / k.fitted.UsualScale))), scale < wantedScale(k.fitted, k.textSize)
}

// ToggleFullScreen enters full screen, or leaves it, whoever entered it.
func (k *Keeper) ToggleFullScreen() {
	k.latest = k.window.State()
	k.fit()
	k.window.SetFullScreen(k.latest.Mode != native.FullScreen)
	k.latest, k.still = k.window.State(), 0
}

// Save stores what has changed. It asks the window nothing, since that may be gone.
func (k *Keeper) Save() {
	k.noteSize()
	if k.size != windowSize.Get(k.prefs) {
		windowSize.Set(k.prefs, k.size)
	}
	if full := k.latest.Mode == native.FullScreen; full != fullScreen.Get(k.prefs) {
		fullScreen.Set(k.prefs, full)
	}
}
