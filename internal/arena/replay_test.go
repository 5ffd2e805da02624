package arena_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"gridcade/games/replay"
	"gridcade/internal/arena"
	"gridcade/internal/arena/flat"
	"gridcade/internal/arena/voxel/voxeltest"
	"gridcade/internal/match"
)

func testdata(t failer, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decode(t failer, data []byte) replay.File {
	file, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func sample(t failer, rules *match.Rules) replay.File {
	return decode(t, testdata(t, string(rules.ID)+".json"))
}

// A failure here means that released replays no longer play as they did.
func TestRecordedMatches(t *testing.T) {
	for _, rules := range []*match.Rules{flat.Rules, voxeltest.Rules} {
		got, err := rules.Summarize(sample(t, rules))
		if want := testdata(t, string(rules.ID)+"-result.json"); err != nil || string(got)+"\n" != string(want) {
			t.Errorf("got %s, %v, want %s", got, err, want)
		}
	}
}

func TestSummary(t *testing.T) {
	for fields, wants := range map[string][]string{
		`"ticks":7`: {`"moves":0`, `"body":[[3,3],[3,3],[3,3]],"heading":"right","length":3`},
		`"ticks":8,"inputs":[[7,0,"down"],[8,1,"up"]]`: {
			`"moves":1`, `"body":[[3,4],[3,3],[3,3]],"heading":"down"`, `"body":[[20,15],[21,15],[21,15]],"heading":"left"`,
		},
		`"ticks":99,"inputs":[[5,0,"quit"]]`: {`"ticks":5,"status":"over","winner":1`, `"out":5,"body":[],"heading":"right","length":3`},
		`"ticks":999`:                        {`"ticks":176,"status":"over","winner":-1`},
	} {
		got, err := flat.Rules.Summarize(decode(t, []byte(`{"format":2,"game":"snake","seed":2,"seats":[{},{}],`+fields+`}`)))
		for _, want := range wants {
			if err != nil || !strings.Contains(string(got), want) {
				t.Errorf("%s: %s, %v lacks %s", fields, got, err, want)
			}
		}
	}
}

func TestTheLongestWinsWhenTheTimeIsUp(t *testing.T) {
	contest := match.Contest{
		Rules: voxeltest.Rules, Options: json.RawMessage(`{"map":"rubik","seconds":30,"step":20}`),
		Bots: []match.BotChoice{{Kind: match.Normal}, {Kind: match.Hard}},
	}
	line, err := contest.Play(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	end := line.State()
	g, winner := arena.Of(end), end.Winner()
	if end.Ticks() != 1800 || g.Steps() != 90 || fates(g) != "" || winner == match.Tie || g.Snake(winner).Length() <= g.Snake(1-winner).Length() {
		t.Error(summary(t, line))
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	for rules, cases := range map[*match.Rules]map[string]string{
		flat.Rules: {
			`{"step":3}`: "step 3", `{"step":21}`: "step 21", `{"seconds":29}`: "seconds 29", `{"seconds":601}`: "seconds 601",
			`{"columns":10}`: "columns 10", `{"rows":42}`: "rows 42", `{"step":"fast"}`: `"step"`,
		},
		voxeltest.Rules: {
			`{"step":0}`: "step 0", `{"map":"nowhere"}`: `"nowhere" is missing`, `{"map_sha256":"ab"}`: "hexadecimal",
			`{"map":"` + strings.Repeat("x", 800) + `"}`: "too long",
		},
	} {
		for options, want := range cases {
			file := replay.File{Format: replay.MatchFormat, Game: rules.ID, Seats: make([]replay.Seat, 2), Options: json.RawMessage(options)}
			if _, err := rules.Summarize(file); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.40s: %v lacks %q", options, err, want)
			}
		}
	}
}
