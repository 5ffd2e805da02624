package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridcade/storage"
)

const manifest = `[Details]
Name = "Gridcade"
Version = "4.5.6"`

type outcome struct {
	status         int
	stdout, stderr string
}

// gridcade runs a command line, in an empty data folder unless the test has chosen one.
func gridcade(t *testing.T, args ...string) outcome {
	t.Helper()
	if !strings.HasPrefix(os.Getenv("GRIDCADE_DATA"), filepath.Dir(t.TempDir())) {
		t.Setenv("GRIDCADE_DATA", t.TempDir())
	}
	var stdout, stderr strings.Builder
	status := run(manifest, args, &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func (o outcome) expectError(t *testing.T, status int, cause string) {
	t.Helper()
	if o.status != status || o.stdout != "" || strings.Count(o.stderr, "\n") != 1 || !strings.Contains(o.stderr, cause) {
		t.Errorf("got %+v, want status %d and one line with %q", o, status, cause)
	}
}

func tempFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "replay.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestVersionComesFromTheManifest(t *testing.T) {
	if got := gridcade(t, "--version"); got != (outcome{stdout: "Gridcade 4.5.6\n"}) {
		t.Errorf("got %+v", got)
	}
}

func TestWrongUsageHasStatus2(t *testing.T) {
	for cause, args := range map[string][]string{
		"chess":     {"chess"},
		"--colour":  {"--colour"},
		"one FILE":  {"replay", "--json"},
		"something": {"scores", "something"},
	} {
		gridcade(t, args...).expectError(t, 2, cause)
	}
}

func TestABadReplayHasStatus1(t *testing.T) {
	for cause, path := range map[string]string{
		"nowhere.json":      filepath.Join(t.TempDir(), "nowhere.json"),
		"not JSON":          tempFile(t, "hello\nthere"),
		"line 3, column 11": tempFile(t, "{\r\n \"format\": 1,\r\n \"näme\": 1x}"),
		"unknown game":      tempFile(t, `{"format": 1, "game": "chess", "seed": 1, "ticks": 1}`),
	} {
		gridcade(t, "replay", "--json", path).expectError(t, 1, cause)
		gridcade(t, "replay", path).expectError(t, 1, cause)
	}
}

func TestAMisspeltKeyIsNamedAndTheReplayStillRuns(t *testing.T) {
	for recording, warnings := range map[string][]string{
		`"format": 1, "input": [], "options": {"mdoe": "sprint"}`:                   {`field "input"`, `option "mdoe"`},
		`"format": 2, "seat": 1, "seats": [{"options": {"dsa": 1, "das": 1}}, {}]`:  {`field "seat"`, `option "dsa"`},
		`"format": 1, "Inputs": [], "name": 5, "at": "noon", "options": {"arr": 0}`: nil,
	} {
		path, want := tempFile(t, `{"game": "tetris", "seed": 1, "ticks": 1, `+recording+`}`), ""
		for _, warning := range warnings {
			want += "gridcade: " + path + ": ignoring the unknown " + warning + "\n"
		}
		if got := gridcade(t, "replay", "--json", path); got.status != 0 || got.stderr != want || !strings.Contains(got.stdout, `"ticks":1`) {
			t.Errorf("%s gave %+v", recording, got)
		}
	}
}

func TestScores(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("GRIDCADE_DATA", dir)
	if got := gridcade(t, "scores", "--json"); got != (outcome{stdout: "[]\n"}) {
		t.Errorf("with no store: %+v", got)
	}

	result := storage.Result{Name: `Zoë "%d"`, Score: 1234.5, Ranked: true, At: time.Date(2030, 6, 15, 12, 0, 0, 0, time.UTC)}
	if _, err := storage.New(dir, nil).Add(storage.Table{Game: "snake", Name: "players", Size: 5}, result, nil); err != nil {
		t.Fatal(err)
	}
	const want = `[{"game":"snake","table":"players","name":"Zoë \"%d\"","score":1234.5,"at":"2030-06-15T12:00:00Z"}]` + "\n"
	if got := gridcade(t, "scores", "--json"); got != (outcome{stdout: want}) {
		t.Errorf("got %+v, want %s", got, want)
	}
	if got := gridcade(t, "scores").stdout; !strings.Contains(got, "1,235") || !strings.Contains(got, result.Name) {
		t.Errorf("got %s", got)
	}
}
