package field

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridcade/games"
	"gridcade/games/tetris"
)

// drawn reads a picture of the lowest rows, in which 'o' marks a piece's place.
func drawn(kind tetris.Kind, picture string) (f Field, place Piece) {
	var cells []Cell
	rows := strings.Fields(picture)
	for i, row := range rows {
		for x, letter := range row {
			if y := len(rows) - 1 - i; letter == '#' {
				f[x] |= 1 << y
			} else if letter == 'o' {
				cells = append(cells, Cell{x, y})
			}
		}
	}
	place, _ = Covering(kind, [4]Cell(cells))
	return f, place
}

func TestRoutes(t *testing.T) {
	for name, test := range map[string]struct {
		kind    tetris.Kind
		spin    tetris.Spin
		picture string
		want    string // a letter for each key, with repeats of f left out
	}{
		"straight down":    {tetris.I, tetris.NoSpin, "...oooo...", ""},
		"to the wall":      {tetris.O, tetris.NoSpin, "oo........ oo........", "llll"},
		"a half turn":      {tetris.T, tetris.NoSpin, "...ooo.... ....o.....", "h"},
		"a tuck":           {tetris.O, tetris.NoSpin, "####...... ..oo...... ..oo......", "dll"},
		"T-spin double":    {tetris.T, tetris.FullSpin, "...#...... ###ooo#### ####o#####", "cdc"},
		"T-spin triple":    {tetris.T, tetris.FullSpin, "##........ #......... #o######## #oo####### #o########", "ldlc"},
		"an unearned spin": {tetris.T, tetris.FullSpin, "....o..... ...ooo....", ""},
		"a mid-air tuck":   {tetris.O, tetris.NoSpin, "####...... ##oo...... ##oo...... ####...... ####......", "ldrfll"},
		"a closed cave":    {tetris.O, tetris.NoSpin, "###....... oo#....... oo#.......", "none"},
		"no support":       {tetris.I, tetris.NoSpin, "...oooo... ..........", "none"},
	} {
		f, place := drawn(test.kind, test.picture)
		from, _ := f.Entry(test.kind)
		keys, found := new(Finder).Route(&f, from, Move{place, test.spin})
		got := ""
		for _, key := range slices.CompactFunc(keys, func(a, b Key) bool { return a == Fall && b == Fall }) {
			got += "cahlrdf"[key : key+1]
		}
		if !found {
			got = "none"
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

// Pieces go to random places, the awkward ones for choice, by the keys that are found.
func TestTheEngineAgreesWithEveryRouteAndLock(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var game tetris.VersusGame
		if err := game.Start(games.Seed(rapid.Uint64().Draw(t, "seed")), tetris.Options{SDF: new(0)}, nil); err != nil {
			t.Fatal(err)
		}
		var locked tetris.Event
		game.Listen(func(e tetris.Event) {
			if e.Type == tetris.Locked {
				locked = e
			}
		})
		var f Field
		var streak tetris.Streak
		var finder Finder
		for game.Status() == games.Playing && game.Pieces() < 60 {
			from, _ := f.Entry(game.Piece().Kind)
			if from != PieceOf(game.Piece()) {
				t.Fatalf("%+v entered, not %+v", game.Piece(), from)
			}
			landings := finder.Landings(&f, from)
			slices.SortStableFunc(landings, func(a, b Landing) int { return int(a.Y-b.Y) + 4*(int(b.Spin)-int(a.Spin)) })
			move := rapid.SampledFrom(landings[:min(len(landings), 6)]).Draw(t, "move").Move
			keys, _ := finder.Route(&f, from, move)
			press(&game, keys)

			cleared := f.Lock(move, &streak)
			cleared.Points = locked.Clear.Points
			if PieceOf(locked.Piece).Resting().Piece != move.Piece || cleared != locked.Clear {
				t.Fatalf("keys %v for %+v gave %+v, not %+v", keys, move, locked, cleared)
			}
		}
	})
}

func press(game *tetris.VersusGame, keys []Key) {
	for _, key := range keys {
		if key == Down {
			game.Apply(tetris.PressSoftDrop)
			game.Tick()
			game.Apply(tetris.ReleaseSoftDrop)
			continue
		}
		for _, action := range key.AppendTap(nil) {
			game.Apply(action)
		}
	}
	game.Apply(tetris.HardDrop)
}
