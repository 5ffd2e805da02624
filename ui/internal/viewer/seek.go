package viewer

import (
	"time"

	"gridcade/ui/internal/background"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/screen"
)

func (v *viewer) runTo(ticks int) {
	v.position = min(ticks, v.recording.Length)
	v.recording.RunTo(v.position)
	v.shown = v.position
}

// seek goes to any tick. A drag asks for many while one is being sought, and only
// the last of those is sought next.
func (v *viewer) seek(ticks int) {
	if v.position = min(max(ticks, 0), v.recording.Length); v.seeking || v.position == v.shown {
		return
	}
	v.seeking = true
	target, playback := v.position, v.recording.Playback
	background.Run(v.Tasks, func() (func(), error) { return playback.Seek(target) }, v.arrive(target))
}

// arrive returns what to do at the end of a seek.
func (v *viewer) arrive(ticks int) func(show func(), err error) {
	return func(show func(), err error) {
		switch {
		case v.closed:
		case err != nil: // such as a map deleted since
			v.leave()
			v.Dialogs.ShowError(screen.CannotWatch, err)
		default:
			v.attach = show
			show()
			v.shown, v.seeking, v.ticker = ticks, false, motion.Ticker{}
			v.seek(v.position)
		}
	}
}

// step pauses, and moves by one tick.
func (v *viewer) step(by int) {
	if v.paused, v.ticker = true, (motion.Ticker{}); by > 0 && !v.seeking {
		v.runTo(v.position + by)
	} else {
		v.seek(v.position + by)
	}
}

// repeatStep makes a held step key play in slow motion, either way.
func (v *viewer) repeatStep(elapsed time.Duration) {
	const delay, interval = 300 * time.Millisecond, 60 * time.Millisecond
	by := 1
	switch {
	case v.Input.IsHeld(input.StepBack):
		by = -1
	case !v.Input.IsHeld(input.StepOn):
		v.stepHeld = 0
		return
	}
	if v.stepHeld += elapsed; v.stepHeld >= delay+interval {
		v.stepHeld = delay
		v.step(by)
	}
}
