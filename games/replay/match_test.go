package replay_test

import (
	"strings"
	"testing"

	"gridcade/games/gametest"
	"gridcade/games/replay"
)

const matchFile = `{"format":2,"game":"tally","seed":7,"options":{},"ticks":600,` +
	`"seats":[{"name":"Ada","options":{"das":7}},{"name":"","bot":"hard"}],"inputs":[[12,0,"+left"],[30,1,"drop"]]}` + "\n"

func TestAMatchIsWrittenAsItWasRead(t *testing.T) {
	file, err := replay.Decode([]byte(matchFile))
	if err != nil {
		t.Fatal(err)
	}
	if data, err := file.Encode(); string(data) != matchFile || err != nil {
		t.Errorf("got %s, %v\nwant %s", data, err, matchFile)
	}
	if _, err := replay.NewPlayer(gametest.TallyRules, file); err == nil {
		t.Error("a match was played as a solo game")
	}
}

func TestRefusalsOfAMatchNameTheCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`,{"name":"","bot":"hard"}`, ``, "2 to 4 seats, not 1"},
		{`"hard"}`, `"hard"},{},{},{}`, "2 to 4 seats, not 5"},
		{`[30,1,`, `[30,2,`, "input 2 is for seat 2"},
		{`[30,1,`, `[30,-1,`, "input 2 is for seat -1"},
		{`[30,1,`, `[30,`, `is not [tick, seat, "action"]`},
		{`[30,1,`, `[30,null,`, `is not [tick, seat, "action"]`},
		{`[30,1,`, `[11,1,`, "out of order"},
		{`"seed":7,`, ``, `no "seed"`},
	} {
		if _, err := replay.Decode([]byte(strings.Replace(matchFile, c.old, c.new, 1))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want an error with %q", c.new, err, c.want)
		}
	}
}
