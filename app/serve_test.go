package app

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gridcade/games/replay"
	"gridcade/internal/netplay/wire"
)

func TestServeRefusesFlagsOutOfRange(t *testing.T) {
	for flags, cause := range map[string]string{
		"--players 1":                        "--players",
		"--players 5":                        "--players",
		"--bots 3":                           "--bots",
		"--bots -1":                          "--bots",
		"--size 3":                           "size",
		"--size 13":                          "size",
		"--size 6 --old-clients":             "old clients",
		"--goal most":                        "goal",
		"--time -1s":                         "time limit",
		"--time soon":                        "--time",
		"--listen 127.0.0.1":                 "--listen",
		"--listen 127.0.0.1:65536":           "--listen",
		"now":                                "now",
		"--game chess":                       "chess",
		"--options {}":                       "--options does not go with --game conquer",
		"--seed 1":                           "--seed",
		"--replays kept":                     "--replays",
		"--game tetris --size 8":             "--size does not go with --game tetris",
		"--game tetris --goal share":         "--goal",
		"--game snake --time 5m":             "--time",
		"--game snake --old-clients":         "--old-clients",
		"--game snake --players 5":           "--players",
		"--game snake --bots 3":              "--bots",
		"--game snake --seed soon":           "--seed",
		"--game snake --options 7":           "JSON object",
		`--game snake --options {"rows":42}`: "rows 42",
		`--game overflow --options {"map":"castle"}`: "built-in map",
	} {
		gridcade(t, strings.Fields("serve --listen 127.0.0.1:0 "+flags)...).expectError(t, 2, cause)
	}
}

func TestServeFailsWithoutItsPortOrFolder(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	gridcade(t, "serve", "--bots=1", "--listen", taken.Addr().String()).expectError(t, 1, taken.Addr().String())
	gridcade(t, "serve", "--listen=127.0.0.1:0", "--game=snake", "--replays", tempFile(t, "")).expectError(t, 1, "cannot keep replays")
}

func TestServeHostsDenyAndConquerAsReleased(t *testing.T) {
	s := startServer(t, "--players 3 --bots 2 --size 5 --goal majority --time 90s")
	ann := s.connect("JOIN", "Ann")
	ann.expect("ACCEPT 2", "TOKEN ", "PLAYER 0 Normal bot", "PLAYER 1 Normal bot 1", "PLAYER 2 Ann",
		"COUNT 3", "COUNT 2", "COUNT 1", "START 5 13 90")
	s.stop(syscall.SIGTERM, ann)
}

func TestServeSaysGoodbyeAtEachSignal(t *testing.T) {
	for _, game := range []string{"conquer", "tetris", "snake", "overflow"} {
		for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
			s := startServer(t, "--players 3 --game "+game)
			ann := s.connect("PLAY", "Ann")
			ann.expect("GAME " + game)
			setup, err := wire.ReadSetup(wire.Setup.With().And(ann.await("SETUP ")))
			if err != nil || setup.Places != 3 || !setup.Automatic {
				t.Errorf("%s: the lobby is %+v, %v", game, setup, err)
			}
			s.stop(signal, ann)
		}
	}
}

func TestServePlaysLogsAndKeepsARound(t *testing.T) {
	dir := t.TempDir()
	s := startServer(t, `--game snake --players 3 --bots 1 --seed 7 --options {"rows":11} --replays`, dir)
	watcher := s.connect("WATCH", "Wes")
	watcher.await("ACCEPT -1")
	watcher.conn.Close()
	ann := s.connect("PLAY", `Ann "A"`)
	ann.await("ACCEPT 1")
	bob := s.connect("PLAY", "Bob")
	for _, player := range []*client{ann, bob} {
		player.await("MATCH ")
		fmt.Fprintln(player.conn, "DO 0 quit")
	}
	win := ann.await("WIN ")
	log := s.stop(syscall.SIGTERM, ann, bob)

	path := filepath.Join(dir, "snake-000001.json")
	for _, want := range []string{
		`"Wes" (watching) joined`, `"Wes" (watching) dropped`, `"Ann \"A\"" (seat 1) joined`, `"Normal bot" (seat 0) won`, path,
	} {
		if !strings.Contains(log, want) {
			t.Errorf("the log lacks %s:\n%s", want, log)
		}
	}
	if file, err := replay.ReadFile(path); err != nil || file.Seed != 7 || !strings.Contains(string(file.Options), `"rows":11`) {
		t.Errorf("the replay is %+v, %v", file, err)
	}
	var end round
	if err := json.Unmarshal([]byte(gridcade(t, "replay", "--json", path).stdout), &end); err != nil || fmt.Sprint(end.Winner, end.Ticks) != win {
		t.Errorf("after WIN %s the replay ends as %+v, %v", win, end, err)
	}
}
