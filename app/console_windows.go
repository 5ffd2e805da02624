package app

import (
	"context"
	"log"
	"os"

	"golang.org/x/sys/windows"
)

// attachParentProcess is AttachConsole's ATTACH_PARENT_PROCESS.
const attachParentProcess = uintptr(^uint32(0))

var kernel32 = windows.NewLazySystemDLL("kernel32.dll")

// attachConsole makes one program serve both a double click and a command line. The packaged
// program is linked to open no console of its own, so it prints to that of its caller, if any.
func attachConsole() {
	// Ask before attaching, which fills in the missing handles behind package os's back.
	hasStdout, hasStderr := isConnected(os.Stdout), isConnected(os.Stderr)
	attach := kernel32.NewProc("AttachConsole")
	if attached, _, _ := attach.Call(attachParentProcess); attached == 0 {
		return
	}
	// Only with read access does os see that this is a console, and write Unicode to it.
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if !hasStdout {
		os.Stdout = console
	}
	if !hasStderr {
		os.Stderr = console
		log.SetOutput(console)
	}
}

// untilConsoleStops returns a context that ends at Ctrl+C, or as the console closes. Package
// signal hears of neither, because attaching to a console drops the handler that Go began with.
func untilConsoleStops(ctx context.Context) context.Context {
	ctx, stop := context.WithCancel(ctx)
	handler := windows.NewCallback(func(event uint32) (handled uintptr) {
		stop()
		if event != windows.CTRL_C_EVENT && event != windows.CTRL_BREAK_EVENT {
			select {} // Windows ends the program once this returns, so let it finish by itself
		}
		return 1
	})
	// It stays to the end: taking it away would wait for a call that never returns.
	_, _, _ = kernel32.NewProc("SetConsoleCtrlHandler").Call(handler, 1) // without it Ctrl+C still ends the program
	return ctx
}

// isConnected reports whether the caller has redirected f to a file or a pipe.
func isConnected(f *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(f.Fd()))
	return kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
}
