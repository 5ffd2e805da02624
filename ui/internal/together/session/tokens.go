package session

import (
	"slices"

	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/seatfile"
	"gridcade/ui/internal/background"
)

// tokenKeeper has a guest's tokens written to disk, in order and off the main
// goroutine. If the disk refuses, all that is lost is the way back after a crash.
type tokenKeeper struct {
	tasks   *background.Tasks
	file    *seatfile.File
	address string
	kept    []string
	written chan struct{} // is closed when the last write is over
}

func newTokenKeeper(tasks *background.Tasks, file *seatfile.File, address string) *tokenKeeper {
	k := &tokenKeeper{tasks: tasks, file: file, address: address, written: make(chan struct{})}
	close(k.written)
	return k
}

func (k *tokenKeeper) keep(players []*presence.Player) {
	var tokens []string
	for _, player := range players {
		if token := player.Token(); token != "" {
			tokens = append(tokens, token)
		}
	}
	if len(tokens) > 0 && !slices.Equal(tokens, k.kept) {
		k.kept = tokens
		k.write(func() error { return k.file.Keep(seatfile.Seats{Address: k.address, Tokens: tokens}) })
	}
}

// close leaves the tokens for another try, unless the player has been in and left.
func (k *tokenKeeper) close(left bool) {
	if left {
		k.write(k.file.Forget)
	}
	k.write(k.file.Close)
}

func (k *tokenKeeper) write(change func() error) {
	previous, written := k.written, make(chan struct{})
	k.written = written
	k.tasks.Complete(func() {
		defer close(written)
		<-previous
		_ = change()
	})
}
