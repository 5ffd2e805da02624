package sounds

import (
	"math"
	"slices"
	"testing"
	"time"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/internal/music/musictest"
	"gridcade/ui/sound"
)

func TestTempoRisesWithEachLevelUpToACeiling(t *testing.T) {
	for level := 2; level <= 13; level++ {
		if Tempo(level) <= Tempo(level-1) {
			t.Errorf("level %d is at %v, and the one before at %v", level, Tempo(level), Tempo(level-1))
		}
	}
	if Tempo(99) != Tempo(13) {
		t.Errorf("level 99 is at %v, past the ceiling of %v", Tempo(99), Tempo(13))
	}
}

func TestSong(t *testing.T) { musictest.Check(t, Song, locked(tetris.Clear{})) }

// strength measures how much of one frequency the samples hold.
func strength(samples []float64, hertz float64) float64 {
	var re, im float64
	for i, sample := range samples {
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / sound.SampleRate)
		re, im = re+sample*cos, im+sample*sin
	}
	return math.Hypot(re, im) / float64(len(samples))
}

func TestAFasterTuneKeepsItsPitch(t *testing.T) {
	for _, level := range []int{1, 8} {
		step := sound.SampleRate * 60 / Tempo(level) / 2
		samples := Song.Tune().Render(Tempo(level), 3*time.Second)
		for at, hertz := range map[float64]float64{0: 587.33, 3: 440, 6: 659.26} {
			note := samples[int(at*step):int((at+1)*step)]
			sharp, flat := strength(note, hertz*1.06), strength(note, hertz/1.06)
			if got := strength(note, hertz); got < 4*max(sharp, flat) {
				t.Errorf("level %d, step %v: %v Hz has strength %.4f between %.4f and %.4f", level, at, hertz, got, flat, sharp)
			}
		}
	}
}

func locked(c tetris.Clear) sound.Effect {
	return Of(tetris.Event{Type: tetris.Locked, Clear: c}, games.Playing)
}

func TestALockCrashesAndMoreLinesRingMoreBells(t *testing.T) {
	before := -1
	for lines := range 5 {
		effect := locked(tetris.Clear{Lines: lines})
		bells := len(slices.DeleteFunc(slices.Clone(effect), func(n sound.Note) bool { return n.Voice != sound.Bell }))
		if effect[0].Voice != sound.Crash || bells <= before || (bells == 0) != (lines == 0) {
			t.Errorf("%d lines: %d bells in %+v", lines, bells, effect)
		}
		before = bells
	}
}

func TestAMoveIsSofterThanALockAndNothingClips(t *testing.T) {
	peak := func(effect sound.Effect) float64 { return slices.Max(effect.Render()) }
	move, lock := peak(Of(tetris.Event{Type: tetris.Moved}, games.Playing)), peak(locked(tetris.Clear{}))
	loudest := peak(locked(tetris.Clear{Lines: 4, Spin: tetris.FullSpin, Combo: 99}))
	if move < 0.01 || move > lock || loudest >= 1 {
		t.Errorf("peaks: a move %.2f, a lock %.2f, everything at once %.2f", move, lock, loudest)
	}
}
