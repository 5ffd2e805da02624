package replay_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridcade/games"
	"gridcade/games/gametest"
	"gridcade/games/replay"
)

func summarize(text string) (string, error) {
	file, err := replay.Decode([]byte(text))
	if err != nil {
		return "", err
	}
	summary, err := replay.Summarize(gametest.TallyRules, file)
	return string(summary), err
}

// tally is a valid replay but for the fields given, which come last and so win.
func tally(fields string) string {
	return `{"format": 1, "game": "tally", "seed": 7, "ticks": 10, ` + fields + `}`
}

func TestPlayback(t *testing.T) {
	for name, c := range map[string]struct{ fields, want string }{
		"an input follows its tick":    {`"inputs": [[3, "+grip"], [5, "-grip"]]`, `"ticks":10,"status":"playing","score":2,"gripped":false`},
		"one tick's inputs keep order": {`"inputs": [[3, "-grip"], [3, "+grip"]]`, `"ticks":10,"status":"playing","score":7,"gripped":true`},
		"the last tick's inputs count": {`"inputs": [[10, "add"], [11, "add"]]`, `"ticks":10,"status":"playing","score":1,"gripped":false`},
		"an input ends the game":       {`"inputs": [[4, "quit"], [4, "add"]]`, `"ticks":4,"status":"over","score":0,"gripped":false`},
		"a tick ends the game":         {`"options": {"goal": 2}, "inputs": [[1, "+grip"]]`, `"ticks":3,"status":"won","score":2,"gripped":true`},
		"unknown fields are ignored":   {`"options": {"hue": 1}, "by": []`, `"ticks":10,"status":"playing","score":0,"gripped":false`},
		"24 hours are allowed":         {`"ticks": 5184000, "options": null`, `"ticks":5184000,"status":"playing","score":0,"gripped":false`},
	} {
		got, err := summarize(tally(c.fields))
		if want := `{"game":"tally",` + c.want + `}`; got != want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		``:                                       "damaged or not JSON",
		`{"format": 1, "ga`:                      "damaged or not JSON",
		`[1]`:                                    "expected a JSON object",
		`{}`:                                     `no "format"`,
		`{"format": 3, "inputs": "a new shape"}`: "format 3 needs a newer version",
		`{"format": 0}`:                          "unknown replay format 0",
		`{"format": 1}`:                          `no "game"`,
		`{"format": 1, "game": "tally"}`:         `no "seed"`,
		`{"format": 1, "game": "tally", "seed": 1}`: `no "ticks"`,
		tally(`"game": "chess"`):                    `"chess"`,
		tally(`"seed": 18446744073709551616`):       "64-bit",
		tally(`"seed": 1.5`):                        "64-bit",
		tally(`"ticks": -1`):                        "negative",
		tally(`"ticks": "ten"`):                     `field "ticks"`,
		tally(`"ticks": 5184001`):                   "24 hours",
		tally(`"inputs": [[-1, "add"]]`):            "input 1 has a negative tick",
		tally(`"inputs": [[5, "add"], [4, "add"]]`): "input 2 is out of order",
		tally(`"inputs": [[99, "jump"]]`):           `unknown action "jump"`,
		tally(`"inputs": [[1]]`):                    `is not [tick, "action"]`,
		tally(`"inputs": [[null, "add"]]`):          `is not [tick, "action"]`,
		tally(`"inputs": [[1.5, "add"]]`):           `is not [tick, "action"]`,
		tally(`"options": {"goal": 0}`):             "goal 0",
		tally(`"options": {"goal": "far"}`):         `option "goal"`,
		tally(`"options": 3`):                       "object of options",
		strings.Repeat(" ", replay.MaxBytes) + `{}`: "larger than 32 MB",
	} {
		if _, err := summarize(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.90s: got %v, want an error with %q", text, err, cause)
		}
	}
}

func TestAValueOfTheWrongTypeIsFoundByItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"format\": \"1\"}":                                            `line 2, column 11: field "format" cannot take this string`,
		"{\"format\": 1,\n\n \"ticks\":\"x\"}":                             `line 3, column 10: field "ticks" cannot take this string`,
		"{\"format\": 1,\n\"ticks\": [\n1]}":                               `line 2, column 10: field "ticks" cannot take this array`,
		"{\"format\": 1,\n\"seed\": 1.5}":                                  `line 2, column 9: seed 1.5 is not a 64-bit whole number`,
		"{\"format\": 1, \"inputs\": [\n[1,\"up\"],\n  [\"a\",\n\"up\"]]}": `line 3, column 3: an input is not [tick, "action"] with a whole number of ticks`,
		"{\"format\": 2, \"inputs\": [\n[1,0,\"up\"],\n[2,\"up\"]]}":       `line 3, column 1: an input is not [tick, seat, "action"] with whole numbers`,
		"{\"format\": 2, \"seats\": [\n{},\n{\"name\": 7}]}":               `line 3, column 1: field "name" cannot take this number`,
	} {
		if _, err := replay.Decode([]byte(text)); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestAny64BitSeedIsKept(t *testing.T) {
	for text, want := range map[string]games.Seed{
		"18446744073709551615": math.MaxUint64, "-1": math.MaxUint64, "9007199254740993": 1<<53 + 1,
	} {
		if file, err := replay.Decode([]byte(tally(`"seed": ` + text))); err != nil || file.Seed != want {
			t.Errorf("seed %s read as %d, %v", text, file.Seed, err)
		}
	}
}

func TestAFileSavedAgainByAnEditorPlaysTheSame(t *testing.T) {
	plain := tally(`"inputs": [[3, "+grip"]]`)
	want, _ := summarize(plain)
	for name, text := range map[string]string{
		"byte-order mark":       "\uFEFF" + plain,
		"indentation and CR LF": strings.NewReplacer(", ", ",\r\n\t", "[", "[\r\n ").Replace(plain) + "\r\n",
		"UTF-16":                "\xFF\xFE" + strings.Join(strings.Split(plain, ""), "\x00") + "\x00",
	} {
		if got, err := summarize(text); got != want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, want)
		}
	}
}

func TestReadFileNamesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "torn.json")
	if err := os.WriteFile(path, []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := replay.ReadFile(path); err == nil || !strings.Contains(err.Error(), "torn.json") {
		t.Errorf("got %v", err)
	}
}

func TestRecordingStopsAtTheEnd(t *testing.T) {
	recorder, err := replay.Record(gametest.TallyRules, 7, gametest.TallyOptions{Goal: 5})
	if err != nil {
		t.Fatal(err)
	}
	recorder.Tick()
	recorder.Apply(gametest.Quit)
	recorder.Tick()
	recorder.Apply(gametest.Add)

	const want = `{"format":1,"game":"tally","seed":7,"options":{"goal":5},"ticks":1,"inputs":[[1,"quit"]]}` + "\n"
	if got, err := recorder.File().Encode(); string(got) != want || err != nil {
		t.Errorf("recorded %s, %v; want %s", got, err, want)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(tally(`"options": {"goal": 9}, "inputs": [[1, "+grip"], [2, "add"]]`))
	f.Fuzz(func(t *testing.T, text string) {
		summary, err := summarize(text)
		if err != nil {
			return
		}
		if !json.Valid([]byte(summary)) {
			t.Fatalf("the summary is not JSON: %s", summary)
		}
		file, _ := replay.Decode([]byte(text))
		encoded, err := file.Encode()
		if again, _ := summarize(string(encoded)); again != summary {
			t.Fatalf("written again (%v) it gives %s, not %s", err, again, summary)
		}
	})
}
