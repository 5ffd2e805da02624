package app

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// server is "gridcade serve" on loopback, in this process.
type server struct {
	t           *testing.T
	id, address string
	ended       chan outcome
}

func startServer(t *testing.T, flags string, more ...string) *server {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot signal itself on Windows")
	}
	// The tests themselves may have been started under nohup.
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	t.Cleanup(func() { signal.Stop(hangups) })

	t.Setenv("GRIDCADE_DATA", t.TempDir())
	s := &server{t: t, ended: make(chan outcome, 1)}
	stderr, err := os.Create(filepath.Join(t.TempDir(), "log")) // in memory, a long one would look like a leak
	if err != nil {
		t.Fatal(err)
	}
	output, stdout := io.Pipe()
	go func() {
		defer stdout.Close()
		status := run(manifest, append(strings.Fields("serve --listen 127.0.0.1:0 "+flags), more...), stdout, stderr)
		stderr.Close()
		log, _ := os.ReadFile(stderr.Name())
		s.ended <- outcome{status: status, stderr: string(log)}
	}()
	_, err = fmt.Fscanf(output, "session %s listening on %s\n", &s.id, &s.address)
	if output.Close(); err != nil {
		t.Fatalf("%s: %v; %+v", flags, err, <-s.ended)
	}
	return s
}

// stop sends a signal, checks that the clients are told, and returns the log.
func (s *server) stop(with os.Signal, clients ...*client) string {
	s.t.Helper()
	self, _ := os.FindProcess(os.Getpid())
	if err := self.Signal(with); err != nil {
		s.t.Fatal(err)
	}
	for _, c := range clients {
		c.await("BYE")
		c.conn.Close()
	}
	end := <-s.ended
	if end.status != 0 {
		s.t.Errorf("after %v: %+v", with, end)
	}
	return end.stderr
}

type client struct {
	t     *testing.T
	conn  net.Conn
	lines *bufio.Scanner
}

func (s *server) connect(verb, name string) *client {
	s.t.Helper()
	conn, err := net.Dial("tcp", s.address)
	if err != nil {
		s.t.Fatal(err)
	}
	patience := time.AfterFunc(time.Minute, func() { conn.Close() })
	s.t.Cleanup(func() { patience.Stop() })
	return greet(s.t, conn, verb, s.id, name)
}

func greet(t *testing.T, conn net.Conn, verb, id, name string) *client {
	fmt.Fprintln(conn, verb, id, name)
	return &client{t, conn, bufio.NewScanner(conn)}
}

func (c *client) next(wanted string) string {
	c.t.Helper()
	for c.lines.Scan() {
		if c.lines.Text() != "PING" {
			return c.lines.Text()
		}
		fmt.Fprintln(c.conn, "PONG")
	}
	c.t.Fatalf("the connection ended before %q: %v", wanted, c.lines.Err())
	return ""
}

// expect reads lines that start so, with no others between them.
func (c *client) expect(starts ...string) {
	c.t.Helper()
	for _, start := range starts {
		if line := c.next(start); !strings.HasPrefix(line, start) {
			c.t.Fatalf("heard %q, want %q", line, start)
		}
	}
}

// await skips to a line that starts so, and returns the rest of it.
func (c *client) await(start string) string {
	c.t.Helper()
	for {
		if rest, found := strings.CutPrefix(c.next(start), start); found {
			return rest
		}
	}
}
