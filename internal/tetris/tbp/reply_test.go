package tbp

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"

	"gridcade/games/tetris"
	"gridcade/internal/tetris/bot"
	"gridcade/internal/tetris/field"
)

func TestMovesCoverTheCellsThatTheProtocolGives(t *testing.T) {
	for kind, offsets := range map[string][][2]int{
		"I": {{-1, 0}, {1, 0}, {2, 0}}, "O": {{1, 0}, {0, 1}, {1, 1}}, "T": {{-1, 0}, {1, 0}, {0, 1}},
		"L": {{-1, 0}, {1, 0}, {1, 1}}, "J": {{-1, 0}, {1, 0}, {-1, 1}},
		"S": {{-1, 0}, {0, 1}, {1, 1}}, "Z": {{-1, 1}, {0, 1}, {1, 0}},
	} {
		for _, orientation := range []string{"north", "east", "south", "west"} {
			move, _ := spell(kind, orientation, 4, 7).move()
			cells := move.Cells()
			for i, o := range offsets {
				if !slices.Contains(cells[:], field.Cell{X: 4, Y: 7}) || !slices.Contains(cells[:], field.Cell{X: 4 + o[0], Y: 7 + o[1]}) {
					t.Errorf("%s %s covers %v", kind, orientation, cells)
				}
				offsets[i] = [2]int{o[1], -o[0]}
			}
		}
	}
}

var nonsense = []string{
	`[]`, `null`, `{}`, `{"type":7}`, `{"type":"ready"`, `{"type":"error","reason":{}}`,
	`{"type":"suggestion","moves":{}}`, `{"type":"suggestion","moves":[null]}`,
	suggestionWith(`"T"`, `"G"`), suggestionWith("north", "up"), suggestionWith("none", "wild"),
	suggestionWith(`"x":4,`, ""), suggestionWith("30", "1.5"), suggestionWith("30", "99999999999"),
}

func suggestionWith(old, replacement string) string {
	return `{"type":"suggestion","moves":[` + strings.Replace(inMidAir, old, replacement, 1) + `]}`
}

func TestNonsenseIsCalledSo(t *testing.T) {
	for _, line := range nonsense {
		if err := parseReply([]byte(line)).err; err == nil || !strings.Contains(err.Error(), "nonsense") {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func TestAStartHasEveryFieldAndRow(t *testing.T) {
	var game tetris.VersusGame
	if err := game.Start(1, tetris.Rules.Defaults, &table{garbage: 1}); err != nil {
		t.Fatal(err)
	}
	bag := func() string {
		v := bot.Look(&game, 0, 0)
		data, _ := json.Marshal(startRequest(&v.Position).Randomizer.BagState)
		return string(data)
	}
	if got := bag(); got != `["L"]` {
		t.Errorf("after six pieces the bag has %s", got)
	}
	game.Apply(tetris.HardDrop)
	v := bot.Look(&game, 0, 0)
	got, _ := json.Marshal(startRequest(&v.Position))
	want := `{"type":"start","hold":null,"queue":["T","Z","O","S","I","L"],"combo":0,"back_to_back":false,"board":[` +
		`["G","G","G","G",null,"G","G","G","G","G"],[null,null,null,"J","J","J",null,null,null,null],` +
		`[null,null,null,"J",null,null,null,null,null,null]` +
		strings.Repeat(",[null,null,null,null,null,null,null,null,null,null]", 37) +
		`],"randomizer":{"type":"seven_bag","bag_state":["I","J","L","O","S","T","Z"]}}`
	if string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// Whatever a program writes, its moves can be judged, and the cause is fit to show.
func FuzzReply(f *testing.F) {
	for _, line := range append(nonsense, suggestionWith("30", "0"), suggestionWith("4", "9"), suggestionWith("4", "-300")) {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		r := parseReply(line)
		if r.err != nil && (len(r.err.Error()) > 1000 || strings.ContainsFunc(r.err.Error(), unicode.IsControl)) {
			t.Fatalf("the cause is %q", r.err)
		}
		var empty field.Field
		for _, o := range r.offers {
			if o.move.Kind == tetris.None {
				continue
			}
			from, _ := empty.Entry(o.move.Kind)
			_, found := new(field.Finder).Route(&empty, from, o.move)
			if rests := empty.Fits(o.move.Piece) && o.move.Y == 0; found != rests {
				t.Fatalf("%+v: reached %t, but at rest %t", o.move, found, rests)
			}
			position := bot.Position{Queue: [6]tetris.Kind{o.move.Kind}}
			if _, led := leadsTo(&position, o.move, &position); led {
				t.Fatalf("%+v changed nothing", o.move)
			}
		}
	})
}
