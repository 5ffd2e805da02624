//go:build linux

package e2e

import (
	"image"
	"image/color"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
	"gridcade/games/conquer"
)

func TestClaimAndStealAcrossTwoWindows(t *testing.T) {
	t.Parallel()
	desk := desktop.New(t)
	desk.RequireOwnNetwork()
	host, guest := newPlayerAt(t, desk), newPlayerAt(t, desk)
	for i, p := range []*player{host, guest} {
		p.start("conquer")
		place := image.Rect(0, 0, 800, 600).Add(image.Pt(800*i, 0))
		p.Await("the windows to be side by side", func() bool { // Fyne undoes a resize in its first frames
			p.Place(place)
			p.settle()
			return p.Bounds().Size() == place.Size()
		})
	}

	host.Focus()
	host.Press("h")
	host.Await("the session ID", func() bool {
		host.Press("c")
		return desk.HasCopied()
	})
	guest.Focus()
	guest.Press("j", "Ctrl+v", "Tab")
	guest.Type("127.0.0.1")
	guest.settle()
	form := guest.Picture(guest.Bounds())
	guest.Press("Enter")
	guest.Await("a seat in the lobby", func() bool { return guest.Change(form) > 0.2 })

	host.Focus()
	lobby := host.Picture(host.Bounds())
	host.Await("the match", func() bool {
		host.Press("Enter")
		return host.Change(lobby) > 0.2
	})
	host.claim(red, guest)
	guest.claim(green, host)
	host.Await("the host to lose the box", func() bool { return !host.shows(red) && !guest.shows(red) })
}

func red(_ image.Point, c color.RGBA) bool   { return int(c.R) > max(int(c.G), int(c.B))+100 }
func green(_ image.Point, c color.RGBA) bool { return int(c.G) > max(int(c.R), int(c.B))+50 }

// box is a spot on the board, well away from the countdown's card.
func (p *player) box() image.Point {
	area := p.Bounds()
	return area.Min.Add(image.Pt(area.Dx()/7, area.Dy()*2/7))
}

func (p *player) shows(own func(image.Point, color.RGBA) bool) bool {
	return p.Picture(desktop.Around(p.box(), 20)).Share(own) > 0
}

// claim holds the mouse on the box, as often as it takes, until the box keeps
// the player's colour in both windows after letting go.
func (p *player) claim(own func(image.Point, color.RGBA) bool, other *player) {
	p.tb.Helper()
	if p.shows(own) || other.shows(own) {
		p.tb.Fatal("the box has the player's colour before it is pressed")
	}
	p.Focus()
	p.MoveMouse(p.box())
	p.Await("the claim", func() bool {
		p.MouseDown(desktop.LeftButton)
		p.Frames(1)
		time.Sleep(conquer.HoldTime)
		p.Frames(30)
		p.MouseUp(desktop.LeftButton)
		p.settle()
		other.settle()
		return p.shows(own) && other.shows(own)
	})
}
