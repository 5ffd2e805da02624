package ui

import (
	"sync"

	"gridcade/storage"
)

// Load runs work off the main goroutine, after all that was queued before it,
// and hands what it returns to done on the main goroutine. The screen that
// asked may have closed by then.
func Load[T any](s *Shell, work func(*storage.Store) (T, error), done func(T, error)) {
	s.worker.add(func() {
		value, err := work(s.store)
		s.Do(func() {
			if !s.closed {
				done(value, err)
			}
		})
	})
}

// Save queues a change to the store, in order with Load. The app does not end
// before it is made, and the player is told if it fails.
func (s *Shell) Save(change func(*storage.Store) error) {
	Load(s, func(store *storage.Store) (struct{}, error) { return struct{}{}, change(store) },
		func(_ struct{}, err error) { s.reportSave(err) })
}

// reportSave speaks of a failure once, not at each of the saves that follow.
func (s *Shell) reportSave(err error) {
	if err != nil && !s.savesFailing {
		s.ReportUnsaved(err)
	}
	s.savesFailing = err != nil
}

// ReportUnsaved tells the player that scores are not being saved, and why.
func (s *Shell) ReportUnsaved(err error) {
	s.savesFailing = true
	s.Notify("Scores are not being saved: " + err.Error())
}

// Go runs work on a goroutine of its own. The app does not end before it is done.
func (s *Shell) Go(work func()) { s.worker.running.Go(work) }

// Flush waits until all that is queued, or was started by Go, has run.
func (s *Shell) Flush() { s.worker.running.Wait() }

// worker runs jobs one after another. Its queue has no bound, so that a slow
// disk never holds up a frame, and it has a goroutine only while there is work.
type worker struct {
	mu      sync.Mutex
	jobs    []func()
	running sync.WaitGroup
}

func (w *worker) add(job func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.jobs = append(w.jobs, job)
	if len(w.jobs) == 1 {
		w.running.Go(func() {
			for next := job; next != nil; next = w.after() {
				next()
			}
		})
	}
}

// after drops the job that has just run and returns the next, if any.
func (w *worker) after() func() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.jobs = w.jobs[1:]; len(w.jobs) == 0 {
		w.jobs = nil
		return nil
	}
	return w.jobs[0]
}
