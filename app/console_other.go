//go:build !windows

package app

import "context"

// attachConsole has nothing to do: only Windows cuts a windowed program off from its terminal.
func attachConsole() {}

// untilConsoleStops has nothing to add to what package signal hears.
func untilConsoleStops(ctx context.Context) context.Context { return ctx }
