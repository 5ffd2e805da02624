//go:build linux

package desktop

import (
	"os"
	"os/exec"
	"testing"
)

// Unavailable ends a test that this machine cannot run. It is skipped, except
// where CI is set: there a skip would hide that nothing was tested, so it fails.
func Unavailable(tb testing.TB, format string, args ...any) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatalf(format, args...)
	}
	tb.Skipf(format, args...)
}

// Require goes on only if the programs are installed.
func Require(tb testing.TB, programs ...string) {
	tb.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Unavailable(tb, "%v", err)
		}
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
