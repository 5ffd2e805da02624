package gameclock

import (
	"testing"
	"testing/synctest"
	"time"
)

func pauseAnHour(c *Clock, meanwhile func()) {
	c.SetPaused(true)
	time.Sleep(time.Hour / 2)
	c.SetPaused(true)
	meanwhile()
	time.Sleep(time.Hour / 2)
	c.SetPaused(false)
	c.SetPaused(false)
}

func TestTheClockLeavesOutItsPauses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := New()
		began := c.Now()
		for played := time.Duration(0); played < 3*time.Second; played += time.Second {
			pauseAnHour(c, func() {
				if got := c.Now().Sub(began); got != played {
					t.Errorf("after %v of play the clock has run %v", played, got)
				}
			})
			time.Sleep(time.Second)
		}
	})
}

func TestTimersAndPauses(t *testing.T) {
	const never = 24 * time.Hour
	for name, test := range map[string]struct {
		// script gets a timer that is due in a second.
		script func(*Clock, *Timer)
		want   time.Duration // the real time until it next fires
	}{
		"set before a pause": {func(c *Clock, _ *Timer) { pauseAnHour(c, func() {}) }, time.Hour + time.Second},
		"set in a pause": {func(c *Clock, timer *Timer) {
			pauseAnHour(c, func() { timer.Set(c.Now().Add(time.Minute)) })
		}, time.Hour + time.Minute},
		"stopped in a pause": {func(c *Clock, timer *Timer) { pauseAnHour(c, timer.Stop) }, never},
		"fired before a pause": {func(c *Clock, timer *Timer) {
			<-timer.C
			pauseAnHour(c, func() {})
		}, never},
		"due before a pause, but not yet heard": {func(c *Clock, _ *Timer) {
			time.Sleep(time.Minute)
			pauseAnHour(c, func() {})
		}, time.Hour + time.Minute},
	} {
		synctest.Test(t, func(t *testing.T) {
			c, began, giveUp := New(), time.Now(), time.After(never)
			timer := c.NewTimer()
			timer.Set(c.Now().Add(time.Second))
			test.script(c, timer)
			select {
			case <-timer.C:
			case <-giveUp:
			}
			if got := time.Since(began); got != test.want {
				t.Errorf("%s: waited %v, want %v", name, got, test.want)
			}
		})
	}
}
