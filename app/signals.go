package app

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilStopped returns a context that ends when the program is asked to, or loses its terminal.
func untilStopped(ctx context.Context) (context.Context, context.CancelFunc) {
	signal.Ignore(syscall.SIGPIPE) // the output's reader may go before the players do
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // or listening for it would undo nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(untilConsoleStops(ctx), signals...)
}
