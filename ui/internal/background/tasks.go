// Package background does slow work off the main goroutine, and brings the
// results back to it. The store has a queue of its own, so that no stalled
// folder or long replay can hold up a save.
package background

import (
	"sync"
	"time"
)

// Tasks runs work that is not the store's, each piece on its own goroutine.
type Tasks struct {
	do       func(func())
	running  sync.WaitGroup
	required sync.WaitGroup // the part of running that Close waits for
	closed   bool
}

// NewTasks takes the function that runs another on the main goroutine.
func NewTasks(do func(func())) *Tasks { return &Tasks{do: do} }

// Do runs f on the main goroutine, unless the app has ended by then. Any
// goroutine may call it.
func (t *Tasks) Do(f func()) {
	t.do(func() {
		if !t.closed {
			f()
		}
	})
}

// Run starts work, and hands what it returns to done on the main goroutine. The
// screen that asked may have closed by then. The app may end without waiting.
func Run[T any](t *Tasks, work func() (T, error), done func(T, error)) {
	t.running.Go(func() {
		value, err := work()
		t.Do(func() { done(value, err) })
	})
}

// Complete starts work that the app should not end without, such as writing a
// file or saying goodbye to guests.
func (t *Tasks) Complete(work func()) {
	t.required.Add(1)
	t.running.Go(func() {
		defer t.required.Done()
		work()
	})
}

// Wait returns once all work has run.
func (t *Tasks) Wait() { t.running.Wait() }

// Close waits for the work given to Complete, but not for ever: the disk or the
// network behind it may have stalled.
func (t *Tasks) Close() {
	const patience = 5 * time.Second
	t.closed = true
	finished := make(chan struct{})
	go func() {
		t.required.Wait()
		close(finished)
	}()
	select {
	case <-finished:
	case <-time.After(patience):
	}
}
