package tbp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"gridcade/internal/phrase"
)

const (
	maxLine = 1 << 20
	// maxUnread is how many messages may wait for a program that does not read.
	maxUnread = 64
	// grace is the time that a program has to exit by itself.
	grace = 250 * time.Millisecond
)

// program is a running process. Its pipes are served by goroutines of their own.
type program struct {
	cmd      *exec.Cmd
	requests chan message
	replies  chan reply
	exited   chan struct{}
	ending   chan struct{}
	output   *os.File
	serving  sync.WaitGroup
}

func launch(path string) (*program, error) {
	p := &program{
		cmd: exec.Command(locate(path)), requests: make(chan message, maxUnread),
		replies: make(chan reply, 1), exited: make(chan struct{}), ending: make(chan struct{}),
	}
	if err := p.start(); err != nil {
		for errors.Unwrap(err) != nil {
			err = errors.Unwrap(err)
		}
		return nil, phrase.Errorf("the bot program %q cannot start: %w", path, err)
	}
	return p, nil
}

// locate prefers a file that the path names to a command on the search path.
func locate(path string) string {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		if absolute, err := filepath.Abs(path); err == nil {
			return absolute
		}
	}
	return path
}

func (p *program) start() error {
	// Wait would close a StdoutPipe before the program's last words are read.
	output, theirs, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirs.Close()
	p.output, p.cmd.Stdout = output, theirs
	input, err := p.cmd.StdinPipe()
	if err != nil {
		output.Close()
		return err
	}
	killAll, err := startTethered(p.cmd)
	if err != nil {
		output.Close()
		return err
	}
	p.serving.Go(func() { p.write(input) })
	p.serving.Go(p.read)
	p.serving.Go(func() {
		_ = p.cmd.Wait() // the outcome is in ProcessState
		killAll()
		close(p.exited)
	})
	return nil
}

func (p *program) send(m message) {
	select {
	case p.requests <- m:
	default:
		select {
		case p.replies <- reply{err: phrase.Errorf("the bot program does not read its input")}:
		default: // the next send tries again
		}
	}
}

// end asks the program to quit, and kills it if it does not.
func (p *program) end() {
	p.send(request{Type: "quit"})
	close(p.requests)
	close(p.ending)
	if !p.exits() {
		_ = p.cmd.Process.Kill() // it may just have exited
		<-p.exited
	}
	p.output.Close()
	p.serving.Wait()
}

func (p *program) exits() bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(grace):
		return false
	}
}

func (p *program) write(input io.WriteCloser) {
	defer input.Close()
	encoder := json.NewEncoder(input)
	for m := range p.requests {
		_ = encoder.Encode(m) // a program that has gone shows as such to the reader
	}
}

func (p *program) read() {
	lines := bufio.NewScanner(p.output)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		if line := bytes.TrimSpace(lines.Bytes()); len(line) > 0 && !p.deliver(parseReply(line)) {
			return
		}
	}
	cause := phrase.Errorf("the bot program closed its output")
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		cause = phrase.Errorf("the bot program wrote nonsense (a line of more than a megabyte)")
	} else if p.exits() {
		cause = phrase.Errorf("the bot program exited (%v)", p.cmd.ProcessState)
	}
	p.deliver(reply{err: cause})
}

func (p *program) deliver(r reply) (goOn bool) {
	select {
	case p.replies <- r:
		return r.err == nil
	case <-p.ending:
		return false
	}
}
