package overflow

import (
	"bytes"
	"image"
	"testing"

	"gridcade/games"
)

func TestTheCardShowsAGrownSnake(t *testing.T) {
	if g := picturedGame(); g.Status() != games.Playing || g.Segments() < 15 {
		t.Errorf("the game is %v, with %d segments", g.Status(), g.Segments())
	}
	frame := image.NewRGBA(image.Rect(0, 0, 40, 20))
	if paintPicture(frame); bytes.Count(frame.Pix, frame.Pix[:4]) > 400 {
		t.Error("the card is blank")
	}
}

func BenchmarkCard(b *testing.B) {
	frame := image.NewRGBA(image.Rect(0, 0, 440, 200))
	for b.Loop() {
		paintPicture(frame)
	}
}
