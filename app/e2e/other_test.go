//go:build !linux

package e2e

import "testing"

func TestRealWindow(t *testing.T) {
	t.Skip("the virtual screen that these tests play on needs Linux")
}
