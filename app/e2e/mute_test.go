//go:build linux

package e2e

import (
	"image"
	"testing"
)

func TestTheMuteSignAppearsOnAStillScreen(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start()
	p.settle()
	p.Frames(60) // until the best scores are in, and nothing else will cause a repaint
	end := p.Bounds().Max
	corner := p.Picture(image.Rectangle{Min: end.Sub(image.Pt(32, 32)), Max: end})
	p.Press("m")
	p.Await("the sign in the corner", func() bool { return p.Change(corner) > 0.05 })
}
