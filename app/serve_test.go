package app

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestServeRefusesFlagsOutOfRange(t *testing.T) {
	for flags, cause := range map[string]string{
		"--players 1":              "--players",
		"--players 5":              "--players",
		"--bots 3":                 "--bots",
		"--bots -1":                "--bots",
		"--size 3":                 "size",
		"--size 13":                "size",
		"--size 6 --old-clients":   "old clients",
		"--goal most":              "goal",
		"--time -1s":               "time limit",
		"--time soon":              "--time",
		"--listen 127.0.0.1":       "--listen",
		"--listen 127.0.0.1:65536": "--listen",
		"now":                      "now",
	} {
		gridcade(t, strings.Fields("serve --listen 127.0.0.1:0 "+flags)...).expectError(t, 2, cause)
	}
}

func TestServeFailsOnAChosenPortThatIsTaken(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	gridcade(t, "serve", "--listen", taken.Addr().String()).expectError(t, 1, taken.Addr().String())
}

func TestServeHostsUntilASignal(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot signal itself on Windows")
	}
	greeting := []string{"ACCEPT 2", "TOKEN ", "PLAYER 0 Normal bot", "PLAYER 1 Normal bot 1", "PLAYER 2 Ann", "COUNT 3"}
	serveUntil(t, os.Interrupt, greeting...)
	serveUntil(t, syscall.SIGTERM, append(greeting, "COUNT 2", "COUNT 1", "START 5 13 90")...)
}

// serveUntil joins a server, expects lines that start so, and then stops it.
func serveUntil(t *testing.T, stop os.Signal, want ...string) {
	t.Setenv("GRIDCADE_DATA", t.TempDir())
	output, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		args := "serve --listen 127.0.0.1:0 --players 3 --bots 2 --size 5 --goal majority --time 90s"
		status <- run(manifest, strings.Fields(args), stdout, t.Output())
	}()
	var id, address string
	if _, err := fmt.Fscanf(output, "session %s listening on %s\n", &id, &address); err != nil {
		t.Fatal(err)
	}
	conn, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(time.Minute, func() { conn.Close() }).Stop()
	fmt.Fprintf(conn, "JOIN %s Ann\n", id)
	lines := bufio.NewScanner(conn)
	for len(want) > 0 {
		if lines.Scan(); strings.HasPrefix(lines.Text(), want[0]) {
			want = want[1:]
		} else if lines.Text() != "PING" {
			t.Fatalf("heard %q, want %q", lines.Text(), want[0])
		}
	}

	self, _ := os.FindProcess(os.Getpid())
	if err := self.Signal(stop); err != nil {
		t.Fatal(err)
	}
	last := ""
	for lines.Scan() {
		last = lines.Text()
	}
	conn.Close()
	if got := <-status; got != 0 || last != "BYE" {
		t.Errorf("after %v: status %d, and the last line %q", stop, got, last)
	}
}
