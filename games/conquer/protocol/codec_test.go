package protocol

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"gridcade/games/conquer"
)

func TestEveryMessageBothWays(t *testing.T) {
	box := conquer.Box{Row: 3, Col: 11}
	check := func(g Grammar, lines map[string]Message) {
		for line, m := range lines {
			if got, err := g.Parse(line); got != m || err != nil {
				t.Errorf("%q reads as %+v, %v", line, got, err)
			}
			if got := string(g.Append(nil, m)); got != line+"\n" {
				t.Errorf("%q is written %q", line, got)
			}
		}
	}
	check(FromClient, map[string]Message{
		"JOIN 7KQ2MX Zoë  van 李": {Verb: Join, Word: "7KQ2MX", Name: "Zoë  van 李"},
		"REJOIN abc":             {Verb: Rejoin, Word: "abc"},
		"HOLD 3 11":              {Verb: Hold, Box: box},
		"RELEASE 3 11":           {Verb: Release, Box: box},
		"CLAIM 3 11":             {Verb: Claim, Box: box},
		"PONG":                   {Verb: Pong},
	})
	check(FromServer, map[string]Message{
		"ACCEPT 3":       {Verb: Accept, Player: 3},
		"TOKEN abc":      {Verb: Token, Word: "abc"},
		"REJECT full":    {Verb: Reject, Word: ReasonFull},
		"PLAYER 1 A %s":  {Verb: Player, Player: 1, Name: "A %s"},
		"LEFT 2":         {Verb: Left, Player: 2},
		"COUNT 3":        {Verb: Count, Seconds: 3},
		"START 8 32 300": {Verb: Start, Size: 8, Target: 32, Seconds: 300},
		"HOLD 3 11 2":    {Verb: Hold, Box: box, Player: 2},
		"CLAIM 3 11 2":   {Verb: Claim, Box: box, Player: 2},
		"RELEASE 3 11":   {Verb: Release, Box: box},
		"DENY 3 11":      {Verb: Deny, Box: box},
		"WIN -1":         {Verb: Win, Player: conquer.Nobody},
		"LOBBY":          {Verb: Lobby},
		"PING":           {Verb: Ping},
		"BYE":            {Verb: Bye},
	})
}

func TestMalformedLines(t *testing.T) {
	for _, line := range []string{
		"ACCEPT", "ACCEPT 4", "ACCEPT -1", "WIN -2", "HOLD 1 2", "HOLD a b 0", "HOLD 1 2 0 0", "HOLD 99999999999999999999 0 0",
		"START 3 1 0", "START 13 1 0", "START 8 0 0", "START 8 32 -1", "TOKEN", "PLAYER x y",
	} {
		if m, err := FromServer.Parse(line); !errors.Is(err, ErrMalformed) {
			t.Errorf("%q reads as %+v, %v", line, m, err)
		}
	}
}

func TestANameCannotBreakTheLine(t *testing.T) {
	if got := string(FromClient.Append(nil, Message{Verb: Join, Word: "A", Name: "x\r\nPONG"})); got != "JOIN A xPONG\n" {
		t.Errorf("got %q", got)
	}
}

func TestReader(t *testing.T) {
	longest := "JOIN A" + strings.Repeat(" ", MaxLine-len("JOIN A"))
	stream := "hold  1\t2 \r\n\nDANCE now\nWIN 0\n" + longest + "\r\nPONG\nHOLD 1 1"
	want := []Message{{Verb: Hold, Box: conquer.Box{Row: 1, Col: 2}}, {}, {}, {}, {Verb: Join, Word: "A"}, {Verb: Pong}}
	for _, input := range []io.Reader{strings.NewReader(stream), iotest.OneByteReader(strings.NewReader(stream))} {
		reader := FromClient.NewReader(input)
		for i, m := range want {
			if got, err := reader.Read(); got != m || err != nil {
				t.Fatalf("message %d is %+v, %v", i, got, err)
			}
		}
		if m, err := reader.Read(); !errors.Is(err, io.EOF) {
			t.Errorf("the unfinished line reads as %+v, %v", m, err)
		}
	}
	for _, overlong := range []string{longest + " \n", strings.Repeat("x", 1<<20)} {
		if _, err := FromClient.NewReader(strings.NewReader(overlong)).Read(); !errors.Is(err, ErrMalformed) {
			t.Errorf("%d bytes: %v", len(overlong), err)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add("JOIN 7KQ2MX Ann\r\nhold 1 2\nPONG\n")
	f.Add("ACCEPT 0\nPLAYER 0 \xff\nSTART 8 32 0\nCLAIM 1 2 3\nWIN -1\n")
	f.Fuzz(func(t *testing.T, stream string) {
		for _, g := range []Grammar{FromClient, FromServer} {
			reader := g.NewReader(strings.NewReader(stream))
			for m, err := reader.Read(); err == nil; m, err = reader.Read() {
				line := strings.TrimSuffix(string(g.Append(nil, m)), "\n")
				if again, err := g.Parse(line); again != m || err != nil {
					t.Fatalf("%+v is written %q, which reads as %+v, %v", m, line, again, err)
				}
				if strings.Contains(line, "\n") || !utf8.ValidString(m.Name) {
					t.Fatalf("%+v is written %q", m, line)
				}
			}
		}
	})
}
