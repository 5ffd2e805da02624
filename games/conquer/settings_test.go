package conquer

import (
	"strings"
	"testing"
	"time"
)

func TestDefaults(t *testing.T) {
	if got, want := DefaultSettings(), (Settings{8, Share, 5 * time.Minute}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTarget(t *testing.T) {
	for _, c := range []struct {
		size          int
		goal          Goal
		players, want int
	}{
		{8, Share, 2, 32},
		{8, Share, 3, 22},
		{8, Share, 4, 16},
		{5, Share, 2, 13},
		{8, Majority, 2, 33},
		{8, Majority, 4, 33},
		{5, Majority, 3, 13},
	} {
		if got := (Settings{Size: c.size, Goal: c.goal}).Target(c.players); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestValidate(t *testing.T) {
	for settings, cause := range map[Settings]string{
		{4, Share, 0}:                  "",
		{12, Majority, 24 * time.Hour}: "",
		{3, Share, 0}:                  "size",
		{13, Share, 0}:                 "size",
		{8, "most", 0}:                 "goal",
		{8, Share, -time.Second}:       "time limit",
		{8, Share, 25 * time.Hour}:     "time limit",
	} {
		err := settings.Validate()
		if (err == nil) != (cause == "") || err != nil && !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v: got %v, want a complaint about %q", settings, err, cause)
		}
	}
}
