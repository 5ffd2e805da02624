package app

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridcade/games"
)

// round is the part of a printed round that every game has.
type round struct {
	Seed   games.Seed
	Status string
	Winner int
	Ticks  int
	Seats  []struct{ Pieces int }
}

func playMatch(t *testing.T, flags string, more ...string) (outcome, []round) {
	t.Helper()
	got := gridcade(t, append(strings.Fields("match "+flags), more...)...)
	var rounds []round
	for line := range strings.Lines(got.stdout) {
		var r round
		if err := json.Unmarshal([]byte(line), &r); err != nil || r.Status != "over" {
			t.Fatalf("printed %s: %v", line, err)
		}
		rounds = append(rounds, r)
	}
	if got.status != 0 || len(rounds) == 0 {
		t.Fatalf("got %+v", got)
	}
	return got, rounds
}

func filesIn(t *testing.T, dir string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*"))
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func TestMatchPrintsWhatItsReplaysDo(t *testing.T) {
	for _, flags := range []string{
		"--game tetris --seats normal@10,easy@10",
		`--game snake --seats hard,easy,normal --options {"seconds":30,"columns":11}`,
		`--game overflow --seats easy,easy,easy,normal --options {"seconds":30,"map":"rubik"}`,
	} {
		dir := filepath.Join(t.TempDir(), "new", "folder")
		first, _ := playMatch(t, flags+" --seed 41 --rounds 2 --replays", dir)
		if again, _ := playMatch(t, flags+" --seed 41 --rounds 2 --replays", dir); again != first || first.stderr != "" {
			t.Errorf("%s printed %+v, and then %+v", flags, first, again)
		}
		lines, files := slices.Collect(strings.Lines(first.stdout)), filesIn(t, dir)
		if len(lines) != 2 || len(files) != 4 {
			t.Fatalf("%s printed %d lines, and twice over kept %q", flags, len(lines), files)
		}
		for i, file := range files {
			summary := gridcade(t, "replay", "--json", file).stdout
			if want := strings.Replace(summary, "{", fmt.Sprintf(`{"seed":%d,`, 41+i%2), 1); lines[i%2] != want {
				t.Errorf("printed %s, but %s is %s", lines[i%2], file, want)
			}
		}
		if stored := filesIn(t, os.Getenv("GRIDCADE_DATA")); len(stored) > 0 {
			t.Errorf("%s stored %q", flags, stored)
		}
	}
}

func TestMatchSeeds(t *testing.T) {
	for flag, want := range map[string][2]games.Seed{"": {1, 2}, "--seed 0": {0, 1}, "--seed -1": {1<<64 - 1, 0}} {
		_, rounds := playMatch(t, "--game snake --seats easy,easy --rounds 2 "+flag)
		if got := [2]games.Seed{rounds[0].Seed, rounds[1].Seed}; got != want {
			t.Errorf("%q: the seeds are %v", flag, got)
		}
	}
}

func TestMatchNamesAnUnknownOption(t *testing.T) {
	got, rounds := playMatch(t, `--game snake --seats easy,easy --options {"stpe":5,"seconds":30}`)
	if len(rounds) != 1 || !strings.Contains(got.stderr, `"stpe"`) || strings.Contains(got.stderr, "seconds") {
		t.Errorf("it printed %+v", got)
	}
}

func TestMatchGivesEachSeatItsPace(t *testing.T) {
	_, rounds := playMatch(t, "--game tetris --seats normal@3,normal")
	if seats := rounds[0].Seats; seats[0].Pieces < 2*seats[1].Pieces {
		t.Errorf("the pieces are %v", seats)
	}
}

func TestAProgramThatCannotStartLosesTheRound(t *testing.T) {
	got, rounds := playMatch(t, "--game tetris --seats", "tbp:"+filepath.Join(t.TempDir(), "no bot")+"@2,easy")
	if rounds[0].Winner != 1 || !strings.Contains(got.stderr, "seat 0 loses") || !strings.Contains(got.stderr, "cannot start") {
		t.Errorf("got %+v", got)
	}
}

func TestMatchRefusesWrongUsage(t *testing.T) {
	for flags, cause := range map[string]string{
		"--game=":                           "--game must be one of tetris, snake",
		"--game chess":                      `not "chess"`,
		"--game conquer":                    `not "conquer"`,
		"--seats=":                          "2 to 4 bots",
		"--seats hard":                      "2 to 4 bots",
		"--seats easy,easy,easy,easy,easy":  "2 to 4 bots",
		"--seats hard,":                     "unknown bot",
		"--seats hard,clever":               "clever",
		"--seats hard,tbp:":                 "tbp:PATH",
		"--seats hard@0,easy":               "pace",
		"--seats hard@NaN,easy":             "pace",
		"--game snake --seats hard@2,easy":  "hard@2",
		"--game snake --seats tbp:x,easy":   "tbp:x",
		"--rounds 0":                        "--rounds",
		"--seed 1.5":                        "--seed",
		"--seed 18446744073709551616":       "--seed",
		"--options {":                       "--options",
		"--options []":                      "JSON object",
		`--game snake --options {"step":3}`: "step 3",
		"--size 8":                          "--size",
		"now":                               "now",
	} {
		gridcade(t, strings.Fields("match --game tetris --seats easy,easy "+flags)...).expectError(t, 2, cause)
	}
}

func TestMatchFailsWithoutItsMapOrFolder(t *testing.T) {
	gridcade(t, "match", "--game=overflow", "--seats=easy,easy", `--options={"map":"atlantis"}`).expectError(t, 1, "atlantis")
	gridcade(t, "match", "--game=snake", "--seats=easy,easy", "--replays", tempFile(t, "")).expectError(t, 1, "cannot keep replays")
}
