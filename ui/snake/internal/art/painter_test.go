package art

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

const testCell = 40

var ways = map[rune]image.Point{'u': {0, -1}, 'd': {0, 1}, 'l': {-1, 0}, 'r': {1, 0}, '.': {}}

// posed returns a snake at rest, given its head and the way back from there, trail included.
func posed(x, y int, back string) Scene {
	path := []image.Point{{x, y}}
	for _, way := range back {
		path = append(path, path[len(path)-1].Add(ways[way]))
	}
	return Scene{Size: image.Pt(25, 6), Snakes: []Snake{{Path: path, Heading: path[0].Sub(path[1]), Glide: 1}}}
}

// wrapped is posed on a board with open walls.
func wrapped(x, y int, back string) Scene {
	scene := posed(x, y, back)
	scene.OpenWalls = true
	for i, cell := range scene.Snakes[0].Path {
		scene.Snakes[0].Path[i] = cell.Mod(image.Rectangle{Max: scene.Size})
	}
	return scene
}

func painted(scene Scene) *image.RGBA {
	frame := image.NewRGBA(image.Rectangle{Max: scene.Size.Mul(testCell)})
	new(Painter).Paint(frame, &scene, true)
	return frame
}

func colorAt(frame *image.RGBA, x, y float64) color.RGBA {
	return frame.RGBAAt(int(x*testCell), int(y*testCell))
}

// lit tells the snake and the food from the dark field.
func lit(c color.RGBA) bool { return c.G > 0x70 }

func TestOnlyTheSnakeAndTheFoodStandOnTheField(t *testing.T) {
	scene := posed(4, 1, "llddrrrrrr")
	food, path := image.Pt(9, 4), scene.Snakes[0].Path
	scene.Food = []Sign{{food, 1}}
	frame := painted(scene)
	for y := range scene.Size.Y {
		for x := range scene.Size.X {
			cell := image.Pt(x, y)
			want := cell == food || slices.Contains(path[:len(path)-2], cell)
			if got := lit(colorAt(frame, float64(x)+0.55, float64(y)+0.5)); got != want {
				t.Errorf("cell %v is painted on: %v", cell, got)
			}
		}
	}
}

func TestTheBodyRunsFromGreenToLightBlueToGreen(t *testing.T) {
	frame := painted(posed(0, 2, strings.Repeat("r", 24)))
	for segment, blue := range map[int]bool{1: false, 6: true, 12: false, 18: true} {
		if c := colorAt(frame, float64(segment)+0.5, 2.7); c.B > c.G != blue || !lit(c) {
			t.Errorf("segment %d is %v, want blue: %v", segment, c, blue)
		}
	}
}

func TestTheTailTapersFromLengthThree(t *testing.T) {
	for length, pointed := range map[int]bool{2: false, 3: true, 9: true} {
		frame := painted(posed(0, 2, strings.Repeat("r", length+1)))
		x := float64(length) - 0.5
		if !lit(colorAt(frame, x, 2.5)) || lit(colorAt(frame, x, 2.78)) == pointed {
			t.Errorf("at length %d the tail should be pointed: %v", length, pointed)
		}
	}
}

func TestTheHeadFacesTheWayItGoes(t *testing.T) {
	for _, back := range []string{"uu", "dd", "ll", "rr"} {
		scene := posed(3, 3, back)
		snake := &scene.Snakes[0]
		snake.Face = Hungry
		reach := 0.62 * headScale(scene.Size)
		tongue := colorAt(painted(scene), 3.5+reach*float64(snake.Heading.X), 3.5+reach*float64(snake.Heading.Y))
		if tongue.R < 0xC0 {
			t.Errorf("heading %v, ahead of the nose is %v, not the tongue", snake.Heading, tongue)
		}
	}
}

func TestTheBananasKeepToTheirCellSoThatNoWallCutsThem(t *testing.T) {
	sprite := newSprite(testCell, drawBananas)
	cell := sprite.Rect.Inset(testCell / 2)
	for i := range 4 * testCell * testCell {
		if at := image.Pt(i%(2*testCell), i/(2*testCell)); !at.In(cell) && sprite.RGBAAt(at.X, at.Y).A > 0x40 {
			t.Fatalf("the bananas reach %v, outside %v", at, cell)
		}
	}
}

// The last picture of one step must be the first of the next, or the snake would jerk.
func TestGlidingHasNoJumpBetweenSteps(t *testing.T) {
	for _, c := range []struct{ before, after Scene }{
		{posed(4, 2, "llllul"), posed(5, 2, "lllllu")},
		{posed(4, 2, "lldrdl"), posed(4, 1, "dlldrd")},
		{posed(4, 2, "ll"), posed(3, 2, "rl")},
		{wrapped(24, 2, "lllll"), wrapped(25, 2, "lllll")},
		{wrapped(25, 2, "lllll"), wrapped(25, 1, "dllll")},
		{wrapped(27, 2, "lllll"), wrapped(28, 2, "lllll")},
		{wrapped(4, -1, "dddd"), wrapped(5, -1, "lddd")},
		{wrapped(0, 0, "rr"), wrapped(-1, 0, "rr")},
	} {
		c.after.Snakes[0].Glide = 0
		before, after := painted(c.before), painted(c.after)
		changed := 0
		for i := 1; i < len(before.Pix); i += 4 {
			if max(before.Pix[i], after.Pix[i])-min(before.Pix[i], after.Pix[i]) > 0x40 {
				changed++
			}
		}
		if changed > testCell*testCell/25 {
			t.Errorf("%d pixels jump between %v and %v", changed, c.before.Snakes[0].Path, c.after.Snakes[0].Path)
		}
	}
}

// litBox returns the box around all that stands on a part of the field.
func litBox(frame *image.RGBA, part image.Rectangle) (box image.Rectangle) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if lit(frame.RGBAAt(x, y)) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestASnakeInAnOpenWallShowsOnBothSidesAndNotBetween(t *testing.T) {
	for _, back := range []string{"ll", "lllll"} {
		scene := wrapped(25, 2, back)
		scene.Snakes[0].Glide = 0.5
		frame := painted(scene)
		if !lit(colorAt(frame, 0.4, 2.5)) || !lit(colorAt(frame, 24.6, 2.5)) {
			t.Errorf("%s: the head is not in both walls", back)
		}
		if box := litBox(frame, image.Rect(2*testCell, testCell, 20*testCell, 5*testCell)); !box.Empty() {
			t.Errorf("%s: %v is painted on", back, box)
		}
	}
}

func TestOpenWallsHaveGaps(t *testing.T) {
	closed, open := painted(posed(4, 2, "ll")), painted(wrapped(4, 2, "ll"))
	for _, c := range []struct {
		frame *image.RGBA
		gap   bool
	}{{closed, false}, {open, true}} {
		if gap := colorAt(c.frame, 8.5, 0) == colorAt(c.frame, 8.5, 0.5); gap != c.gap {
			t.Errorf("the wall has a gap: %v, want %v", gap, c.gap)
		}
	}
}

func TestTheHeadIsLargeAndWholeOnTheLargestBoardInTheSmallestWindow(t *testing.T) {
	const cell, leastPixels = 18, 24
	for _, livery := range []Livery{{}, {InMatch: true, Seat: 2}} {
		for _, at := range []image.Point{{12, 12}, {0, 0}, {24, 24}} {
			scene := posed(at.X, at.Y, "..")
			scene.Size, scene.Snakes[0].Livery = image.Pt(25, 25), livery
			frame := image.NewRGBA(image.Rectangle{Max: scene.Size.Mul(cell)})
			new(Painter).Paint(frame, &scene, true)
			if head := litBox(frame, frame.Rect).Size(); min(head.X, head.Y) < leastPixels {
				t.Errorf("at %v in %+v the head measures %v", at, livery, head)
			}
		}
	}
}

func TestAReusedPainterLeavesNothingBehind(t *testing.T) {
	var painter Painter
	first, second := posed(4, 1, "lldd"), posed(8, 4, "rruu")
	first.Pops, first.Snakes[0].Ungrown, first.Snakes[0].Glide = []Sign{{Size: 0.5}}, 0.5, 0.5
	for _, pixels := range []image.Point{{25, 6}, {333, 77}} {
		painter.Paint(image.NewRGBA(image.Rectangle{Max: pixels}), &first, true)
	}
	frame := painted(first)
	painter.Paint(frame, &first, false)
	painter.Paint(frame, &second, true)
	if !bytes.Equal(frame.Pix, painted(second).Pix) {
		t.Error("the picture depends on what was painted before")
	}
}

func BenchmarkPaint(b *testing.B) {
	for _, length := range []int{30, 600} {
		b.Run(fmt.Sprint("length ", length), func(b *testing.B) {
			rows := strings.Repeat(strings.Repeat("r", 24)+"d"+strings.Repeat("l", 24)+"d", 13)
			scene := posed(0, 0, rows[:length+1])
			scene.Size, scene.Snakes[0].Glide, scene.Food = image.Pt(25, 25), 0.5, []Sign{{image.Pt(20, 24), 1}}
			frame := image.NewRGBA(image.Rect(0, 0, 700, 700))
			var painter Painter
			b.ReportAllocs()
			for b.Loop() {
				painter.Paint(frame, &scene, true)
			}
		})
	}
}
