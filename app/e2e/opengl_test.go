//go:build linux

package e2e

import "testing"

// The arcade has more textures, but no depth buffer and no shader compiler.
func TestOpenGLHoldsLessThanForAnEmptyWindow(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	openEmpty(p)
	p.settle()
	empty := p.CHeap()
	p.Close()

	p.startTetris()
	p.play()
	p.Await("a smaller C heap than the empty window's", func() bool { return p.CHeap() < empty })
	t.Logf("%d kB, where the empty window has %d kB", p.CHeap()>>10, empty>>10)
	p.Close()
}
