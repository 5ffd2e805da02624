//go:build linux

package desktop

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// The ways in which a program stops answering.
var (
	ErrEnded = errors.New("the program has ended")
	ErrHung  = errors.New("the program hangs")
)

// Process is a running program.
type Process struct {
	tb      testing.TB
	cmd     *exec.Cmd
	stdin   io.Writer
	stdout  *bufio.Scanner
	logFile string
	ended   chan struct{}
}

func start(tb testing.TB, cmd *exec.Cmd) *Process {
	tb.Helper()
	p, err := tryStart(tb, cmd)
	must(tb, err)
	return p
}

func tryStart(tb testing.TB, cmd *exec.Cmd) (*Process, error) {
	log, err := os.Create(filepath.Join(tb.TempDir(), "stderr"))
	must(tb, err)
	defer log.Close()
	stdin, err := cmd.StdinPipe()
	must(tb, err)
	// Unlike the pipe from StdoutPipe, this one can still be read after Wait.
	output, stdout, err := os.Pipe()
	must(tb, err)
	defer stdout.Close()
	tb.Cleanup(func() { output.Close() })

	cmd.Stdout, cmd.Stderr = stdout, log
	cmd.SysProcAttr = cmp.Or(cmd.SysProcAttr, &syscall.SysProcAttr{})
	cmd.SysProcAttr.Pdeathsig = syscall.SIGTERM // a test that times out runs no cleanups
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &Process{tb: tb, cmd: cmd, stdin: stdin, stdout: bufio.NewScanner(output), logFile: log.Name(), ended: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // ProcessState says how it ended
		close(p.ended)
	}()
	tb.Cleanup(func() { p.stop(syscall.SIGTERM) })
	return p, nil
}

// stop sends a signal, and kills the program if that does not end it.
func (p *Process) stop(signal syscall.Signal) {
	_ = p.cmd.Process.Signal(signal) // it may have ended already
	select {
	case <-p.ended:
	case <-time.After(10 * time.Second):
		p.Kill()
	}
}

// watch looks closely for something that the program is about to do.
func (p *Process) watch(patience time.Duration, done func() bool) error {
	for deadline := time.Now().Add(patience); !done(); {
		select {
		case <-p.ended:
			return fmt.Errorf("%w: %v", ErrEnded, p.cmd.ProcessState)
		case <-time.After(2 * time.Millisecond):
		}
		if time.Now().After(deadline) {
			p.stop(syscall.SIGQUIT) // Go then logs what every goroutine is doing
			return ErrHung
		}
	}
	return nil
}

// awaitSuccess waits for a program that has been asked to end.
func (p *Process) awaitSuccess() error {
	if err := p.watch(Patience, func() bool { return false }); !p.cmd.ProcessState.Success() {
		return err
	}
	return nil
}

// End sends a signal, and waits for the program to end with success.
func (p *Process) End(signal syscall.Signal) error {
	return errors.Join(p.cmd.Process.Signal(signal), p.awaitSuccess())
}

// Kill ends the program with no warning.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // it may have ended already
	<-p.ended
}

// Log returns what the program has written to standard error.
func (p *Process) Log() string {
	log, err := os.ReadFile(p.logFile)
	must(p.tb, err)
	return string(log)
}

// Output returns what a program that has ended wrote to standard output.
func (p *Process) Output() (output string) {
	for p.stdout.Scan() {
		output += p.stdout.Text() + "\n"
	}
	return output
}

// Tell writes a line to the program's standard input.
func (p *Process) Tell(line string) {
	p.tb.Helper()
	_, err := fmt.Fprintln(p.stdin, line)
	must(p.tb, err)
}

// Ask tells the program a line, and returns the next that it prints.
func (p *Process) Ask(line string) string {
	p.tb.Helper()
	p.Tell(line)
	defer time.AfterFunc(Patience, func() { p.stop(syscall.SIGQUIT) }).Stop()
	if !p.stdout.Scan() {
		p.tb.Fatalf("no answer to %q", line)
	}
	return p.stdout.Text()
}

// ProcessorTime returns what all the program's threads have used.
func (p *Process) ProcessorTime() time.Duration {
	// This is how clock_getcpuclockid(3) numbers a process's clock. /proc counts only hundredths of a second.
	clock := int32(^p.cmd.Process.Pid<<3 | 2)
	var used unix.Timespec
	must(p.tb, unix.ClockGettime(clock, &used))
	return time.Duration(used.Nano())
}

// Resident returns how many bytes of the program are in memory.
func (p *Process) Resident() int {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.cmd.Process.Pid))
	must(p.tb, err)
	var size, resident int
	_, err = fmt.Sscan(string(statm), &size, &resident)
	must(p.tb, err)
	return resident * os.Getpagesize()
}
