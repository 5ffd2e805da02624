package tbp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"gridcade/games/tetris"
	"gridcade/internal/tetris/bot"
	"gridcade/internal/tetris/field"
	"gridcade/internal/tetris/search"
)

// The test binary is a bot program when these are set.
const (
	roleVariable = "GRIDCADE_TEST_BOT"
	logVariable  = "GRIDCADE_TEST_BOT_LOG"
)

func TestMain(m *testing.M) {
	if role := os.Getenv(roleVariable); role != "" {
		standIn(role)
		os.Exit(0)
	}
	goleak.VerifyTestMain(m)
}

// StandIn returns the path of a program with that role, and a reader of the types of
// the messages that it has had.
func StandIn(t *testing.T, role string) (path string, heard func() []string) {
	t.Helper()
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	log := t.TempDir() + "/log"
	t.Setenv(roleVariable, role)
	t.Setenv(logVariable, log)
	return path, func() []string {
		data, _ := os.ReadFile(log) // it is missing until the program runs
		return strings.Fields(string(data))
	}
}

func standIn(role string) {
	log, _ := os.OpenFile(os.Getenv(logVariable), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	switch role {
	case "gridcade": // runs a stubborn program until it is killed
		os.Setenv(roleVariable, "stubborn")
		_, _ = launch(os.Args[0])
		time.Sleep(time.Minute)
	case "stubborn": // has a child, and neither ends when asked
		os.Setenv(roleVariable, "child")
		_ = exec.Command(os.Args[0]).Start()
		fallthrough
	case "child":
		fmt.Fprintln(log, os.Getpid())
		time.Sleep(time.Minute)
	case "exits":
		os.Exit(3)
	case "hangs up":
		os.Stdout.Close()
		time.Sleep(time.Minute)
	case "endless line":
		fmt.Print(strings.Repeat("x", 2*maxLine))
	case "chatters":
		for range time.Tick(time.Millisecond) {
			fmt.Println(`{"type":"progress"}`)
		}
	default:
		answerMessages(role, log)
	}
}

// answerMessages plays well, unless its role is a line to give for every suggestion.
func answerMessages(role string, log io.Writer) {
	fmt.Println(`{"type":"info","name":"Stand-in","version":"1","author":"","features":[]}`)
	var game model
	asked := 0
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var m heardMessage
		if err := json.Unmarshal(lines.Bytes(), &m); err != nil {
			panic(err)
		}
		fmt.Fprintln(log, m.Type)
		switch {
		case m.Type == "quit":
			return
		case m.Type == "rules" && role == "refuses":
			fmt.Println(`{"type":"error","reason":"unsupported_rules"}`)
		case m.Type == "rules":
			fmt.Print("{\"type\":\"news\",\"moves\":7}\n\n{\"type\":\"ready\"}\r\n")
		case m.Type != "suggest":
			game.follow(m)
		case role != "plays":
			fmt.Println(role)
		default:
			if asked++; asked == 1 {
				fmt.Println(`{"type":"suggestion","moves":[]}`)
			} else {
				fmt.Printf(`{"type":"suggestion","moves":[%s,%s],"move_info":{}}`+"\n", inMidAir, game.suggest())
			}
		}
	}
}

const inMidAir = `{"location":{"type":"T","orientation":"north","x":4,"y":30},"spin":"none"}`

type heardMessage struct {
	Type, Hold, Piece string
	Queue             []string
	Board             [boardRows][tetris.Columns]string
	Move              spelling
}

// model is the game as the messages alone tell it, so that a wrong message soon leads
// to a move that cannot be made.
type model struct {
	bot.View
	queue []tetris.Kind
}

func kindOf(letter string) tetris.Kind { return tetris.Kind(strings.Index(".IJLOSTZG", letter)) }

func (g *model) follow(m heardMessage) {
	switch m.Type {
	case "start":
		*g = model{}
		g.Held = kindOf(m.Hold)
		for _, letter := range m.Queue {
			g.queue = append(g.queue, kindOf(letter))
		}
		for y, row := range m.Board {
			for x, letter := range row {
				if letter != "" {
					g.Field[x] |= 1 << y
				}
			}
		}
	case "new_piece":
		g.queue = append(g.queue, kindOf(m.Piece))
	case "play":
		move, _ := m.Move.move()
		g.Field.Lock(move, &g.Streak)
		current := g.queue[0]
		if g.queue = g.queue[1:]; move.Kind != current {
			if g.Held == tetris.None {
				g.queue = g.queue[1:]
			}
			g.Held = current
		}
	}
}

func (g *model) suggest() []byte {
	g.Queue, g.CanHold = [6]tetris.Kind(g.queue), true
	g.Piece, _ = g.Field.Entry(g.queue[0])
	moves, _ := search.New(&search.Normal, 1).Choose(&g.View, true)
	// The last spelling that there is, so that not only the first is understood.
	for _, orientation := range slices.Backward(orientations) {
		for place := range int32(tetris.Columns * field.Rows) {
			s := spell(moves[0].Kind.String(), orientation, place%tetris.Columns, place/tetris.Columns)
			if move, _ := s.move(); move.Piece == moves[0].Piece {
				data, _ := json.Marshal(s)
				return data
			}
		}
	}
	panic("no spelling")
}

func spell(kind, orientation string, x, y int32) spelling {
	s := spelling{Spin: "none"}
	s.Location.Type, s.Location.Orientation, s.Location.X, s.Location.Y = kind, orientation, &x, &y
	return s
}
