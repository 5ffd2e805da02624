//go:build !windows

package app

// attachConsole has nothing to do: only Windows cuts a windowed program off from its terminal.
func attachConsole() {}
