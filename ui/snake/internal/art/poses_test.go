package art

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestThePreviewFitsItsBoardAndAvoidsTheBananas(t *testing.T) {
	for _, size := range []image.Point{{10, 10}, {20, 20}, {25, 11}, {25, 25}} {
		head := size.Div(2)
		for i := range size.X * size.Y {
			food := image.Pt(i%size.X, i/size.X)
			path := slices.Concat(Preview(size, head, food).Snakes[0].Path, OpenPreview(size, head, food).Snakes[0].Path)
			if food != head && slices.ContainsFunc(path, func(cell image.Point) bool {
				return cell == food || !cell.In(image.Rectangle{Max: size})
			}) {
				t.Fatalf("on %v the snake is on %v and the bananas on %v", size, path, food)
			}
		}
	}
}

func TestTheCardIsFilledAtAnySize(t *testing.T) {
	test.NewTempApp(t)
	for _, size := range []image.Point{{1, 1}, {11, 300}, {440, 190}, {441, 537}, {900, 40}} {
		frame := image.NewRGBA(image.Rectangle{Max: size})
		if PaintCard(frame); !frame.Opaque() {
			t.Errorf("a card of %v has gaps", size)
		}
	}
}
