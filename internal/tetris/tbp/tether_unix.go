//go:build unix

package tbp

import (
	"os/exec"
	"syscall"
)

// startTethered starts a command that dies, with its children, at killAll or when
// this process ends in any way. It shares a process group with a shell that kills the
// group when a pipe from us closes: macOS has nothing like Linux's parent-death
// signal, and that would spare the children of a script.
func startTethered(cmd *exec.Cmd) (killAll func(), err error) {
	guard := exec.Command("/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	tether, err := guard.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := guard.Start(); err != nil {
		return nil, err
	}
	killAll = func() {
		tether.Close()
		_ = guard.Wait() // it kills itself too
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: guard.Process.Pid}
	if err := cmd.Start(); err != nil {
		killAll()
		return nil, err
	}
	return killAll, nil
}
