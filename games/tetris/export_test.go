package tetris

import "testing"

// The tests of versus draw their boards with these. They are in a package of their
// own, since versus imports this one.
var (
	Draw        = draw
	WantPicture = wantPicture
	Tower       = tower
)

func Equal[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	equal(t, what, got, want)
}
