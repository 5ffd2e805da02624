package viewer_test

import (
	"runtime"
	"testing"
	"weak"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/tally"
	"gridcade/ui/internal/viewer"
	"gridcade/ui/uitest"
)

type blank struct{}

func (blank) Content() fyne.CanvasObject { return &fyne.Container{} }
func (blank) Draw(motion.Moment)         {}
func (blank) Close()                     {}

type playback struct{ checkpoints [64]int }

func (*playback) Open() viewer.Picture { return blank{} }
func (*playback) RunTo(int)            {}
func (p *playback) Seek(ticks int) (func(), error) {
	return func() { p.checkpoints[0] = ticks }, nil
}

func TestAClosedViewerLetsGoOfItsRecording(t *testing.T) {
	a, recorded := uitest.New(t, tally.Game()), &playback{}
	held := weak.Make(recorded)
	shown := viewer.New(a.Services(), viewer.Recording{Playback: recorded, Length: 60}, a.ShowLauncher)
	a.Services().Navigator.Show(shown)
	a.Press(fyne.KeyEscape)
	if runtime.GC(); held.Value() != nil {
		t.Error("the recording is still held")
	}
	runtime.KeepAlive(shown) // as Fyne does, by way of its buttons
}
