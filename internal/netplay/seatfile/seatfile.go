// Package seatfile keeps a guest's tokens on disk, so that an app that was killed
// gets its seats back when it is given the same session ID.
//
// Each running app has a folder of its own and holds a lock in it. The system
// lets go of the lock when the app dies, and only then can another claim it.
package seatfile

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

const (
	maxTokens = 4
	// staleAfter is far longer than any host keeps a seat.
	staleAfter = 24 * time.Hour
)

// Seats is what an app needs to rejoin.
type Seats struct {
	Address string   `json:"address"` // the host's
	Tokens  []string `json:"tokens"`  // one for each seat, 1 to 4
}

func (s Seats) valid() bool {
	return len(s.Tokens) >= 1 && len(s.Tokens) <= maxTokens && !slices.Contains(s.Tokens, "")
}

// File is where one app keeps its seats in one session. Its methods wait for the
// disk, and are safe for concurrent use.
type File struct {
	root, session string

	mu   sync.Mutex
	held *folder // nil while nothing is kept
}

// Claim returns this app's file for a session, with the seats that a dead app
// left there last. They have no tokens if there are none, or none can be read:
// the app then joins afresh. It also clears away stale files of other sessions.
// The files are in the folder "seats" under dataDir; with no dataDir none is kept.
func Claim(dataDir, session string) (*File, Seats) {
	if dataDir == "" {
		return &File{}, Seats{}
	}
	f := &File{root: filepath.Join(dataDir, "seats"), session: session}
	var seats Seats
	for _, left := range newestFirst(f.root) {
		_, ours := left.read(session)
		switch {
		case ours && f.held == nil && left.tryLock():
			// Its owner may have changed it, or left, just before the lock was free.
			if seats, ours = left.read(session); ours {
				f.held = left
			} else {
				_ = left.remove() // what stays is cleared away once it is stale
			}
		case !ours && time.Since(left.changed) > staleAfter && left.tryLock():
			_ = left.remove()
		}
	}
	return f, seats
}

// Keep stores the present seats in place of any before them.
func (f *File) Keep(seats Seats) error {
	if !seats.valid() {
		return fmt.Errorf("a seat file holds 1 to %d tokens, none of them empty", maxTokens)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.root == "" {
		return errors.New("there is no folder to keep the seat in")
	}
	if f.held == nil {
		held, err := newFolder(f.root)
		if err != nil {
			return fmt.Errorf("the seat cannot be kept: %w", err)
		}
		f.held = held
	}
	if err := f.held.write(record{f.session, seats}); err != nil {
		return fmt.Errorf("the seat cannot be kept: %w", err)
	}
	return nil
}

// Forget deletes the seats, when the player has left or the host has refused them.
// Keep may follow.
func (f *File) Forget() error { return f.letGo((*folder).remove) }

// Close leaves the seats for a later Claim, as the app's death would.
func (f *File) Close() error {
	return f.letGo(func(held *folder) error { return held.lock.Unlock() })
}

func (f *File) letGo(how func(*folder) error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	held := f.held
	if held == nil {
		return nil
	}
	f.held = nil
	return how(held)
}
