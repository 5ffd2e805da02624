package tiles

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"gridcade/games/conquer"
	"gridcade/ui/look"
)

func useTheme(tb testing.TB, mode look.Mode) {
	theme := look.NewTheme()
	theme.Mode = mode
	test.NewTempApp(tb).Settings().SetTheme(theme)
}

func painted(side, columns int, tiles ...Tile) *image.RGBA {
	frame := image.NewRGBA(image.Rect(0, 0, side, side))
	new(Painter).Paint(frame, columns, tiles)
	return frame
}

func TestRepaintingEqualsPaintingAfresh(t *testing.T) {
	useTheme(t, look.Dark)
	player := rapid.SampledFrom([]conquer.Player{conquer.Nobody, 0, 1, 2, 3})
	share, flag := rapid.SampledFrom([]float64{0, 0, 0.3, 1}), rapid.Bool()
	tile := rapid.Custom(func(t *rapid.T) Tile {
		return Tile{
			Owner: player.Draw(t, "owner"), Holder: player.Draw(t, "holder"), Former: player.Draw(t, "former"),
			Ring: share.Draw(t, "ring"), Unflooded: share.Draw(t, "unflooded"), Flash: share.Draw(t, "flash"),
			Cursor: flag.Draw(t, "cursor"), Denied: flag.Draw(t, "denied"), Faded: flag.Draw(t, "faded"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 50).Draw(t, "side")
		frame, painter := image.NewRGBA(image.Rect(0, 0, side, side)), Painter{}
		for range 3 {
			columns := rapid.IntRange(1, min(side, 2)).Draw(t, "columns")
			tiles := rapid.SliceOfN(tile, columns*columns, columns*columns).Draw(t, "tiles")
			if painter.Paint(frame, columns, tiles); !bytes.Equal(frame.Pix, painted(side, columns, tiles...).Pix) {
				t.Fatal("something is left of an earlier picture")
			}
		}
	})
}

func TestOnlyChangedTilesArePaintedUntilTheThemeChanges(t *testing.T) {
	useTheme(t, look.Dark)
	frame, painter := image.NewRGBA(image.Rect(0, 0, 80, 40)), Painter{}
	painter.Paint(frame, 2, []Tile{Of(0), Of(1)})
	clear(frame.Pix)
	painter.Paint(frame, 2, []Tile{Of(0), Of(2)})
	if same, changed := frame.RGBAAt(20, 6), frame.RGBAAt(60, 6); same != (color.RGBA{}) || changed != Color(2) {
		t.Errorf("the unchanged tile is %v and the changed one %v", same, changed)
	}
	useTheme(t, look.Light)
	painter.Paint(frame, 2, []Tile{Of(0), Of(2)})
	if got := frame.RGBAAt(20, 6); got != Color(0) {
		t.Errorf("in the light theme the tile is %v", got)
	}
}

func TestTheRingFillsClockwiseFromTheTop(t *testing.T) {
	useTheme(t, look.Dark)
	eighths := []image.Point{{68, 32}, {68, 68}, {32, 68}, {32, 32}}
	for quarters := range 5 {
		frame := painted(100, 1, Of(1).HeldBy(0, float64(quarters)/4))
		for i, at := range eighths {
			if filled := frame.RGBAAt(at.X, at.Y) == Color(0); filled != (i < quarters) {
				t.Errorf("at %d quarters, quarter %d is filled: %v", quarters, i, filled)
			}
		}
	}
}

func BenchmarkFourRingsFilling(b *testing.B) {
	useTheme(b, look.Dark)
	frame, painter := image.NewRGBA(image.Rect(0, 0, 800, 800)), Painter{}
	tiles := slices.Repeat([]Tile{Of(0)}, 64)
	for step := 0; b.Loop(); step++ {
		for player := range conquer.Player(conquer.MaxPlayers) {
			tiles[player] = Of(0).HeldBy(player, float64(step%180)/180)
		}
		painter.Paint(frame, 8, tiles)
	}
}

func BenchmarkPoster(b *testing.B) {
	useTheme(b, look.Dark)
	frame := image.NewRGBA(image.Rect(0, 0, 440, 200))
	for b.Loop() {
		Poster(frame)
	}
}
