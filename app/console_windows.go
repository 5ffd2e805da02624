package app

import (
	"log"
	"os"

	"golang.org/x/sys/windows"
)

// attachParentProcess is AttachConsole's ATTACH_PARENT_PROCESS.
const attachParentProcess = uintptr(^uint32(0))

// attachConsole makes one program serve both a double click and a command line. The packaged
// program is linked to open no console of its own, so it prints to that of its caller, if any.
func attachConsole() {
	// Ask before attaching, which fills in the missing handles behind package os's back.
	hasStdout, hasStderr := isConnected(os.Stdout), isConnected(os.Stderr)
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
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

// isConnected reports whether the caller has redirected f to a file or a pipe.
func isConnected(f *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(f.Fd()))
	return kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
}
