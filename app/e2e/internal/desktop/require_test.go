//go:build linux

package desktop

import (
	"runtime"
	"testing"
)

// ending notes how a test would have ended.
type ending struct {
	testing.TB
	how chan string
}

func (e ending) Skipf(string, ...any)  { e.how <- "skip"; runtime.Goexit() }
func (e ending) Fatalf(string, ...any) { e.how <- "failure"; runtime.Goexit() }

func TestAMissingToolFailsOnlyInCI(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for ci, want := range map[string]string{"": "skip", "true": "failure"} {
		t.Setenv("CI", ci)
		test := ending{t, make(chan string, 1)}
		go func() {
			defer close(test.how)
			Require(test, "Xvfb")
		}()
		if got := <-test.how; got != want {
			t.Errorf("with CI=%q: got %q, want a %s", ci, got, want)
		}
	}
}
