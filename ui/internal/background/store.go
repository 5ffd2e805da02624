package background

import (
	"sync"
	"time"

	"gridcade/storage"
	"gridcade/ui/internal/say"
)

// Store runs the store's jobs one after another. Its queue has no bound, so that
// a slow disk never holds up a frame, and it has a goroutine only while there is work.
type Store struct {
	store  *storage.Store
	do     func(func())
	notify func(say.Message, ...any)

	mu      sync.Mutex
	jobs    []func()
	running sync.WaitGroup

	failing  bool // the last save failed, and the player has been told
	sinceTry time.Duration

	giveUp func() // answers the LoadSoon that the player is waiting for, if any
	waited time.Duration
}

// NewStore makes a queue for a store. Results come back through do, and notify
// tells the player of failed saves.
func NewStore(store *storage.Store, do func(func()), notify func(say.Message, ...any)) *Store {
	return &Store{store: store, do: do, notify: notify}
}

// Load runs work after all that was queued before it, and hands what it returns
// to done on the main goroutine. The screen that asked may have closed by then.
func Load[T any](s *Store, work func(*storage.Store) (T, error), done func(T, error)) {
	s.add(func() {
		value, err := work(s.store)
		s.do(func() { done(value, err) })
		if s.isLastJob() { // so that no table waits for the backup
			s.store.BackUp()
		}
	})
}

// LoadSoon is Load for a player who is waiting to play. If the store takes over a
// second, as when another program has locked it, done gets the zero T instead.
func LoadSoon[T any](s *Store, work func(*storage.Store) (T, error), done func(T)) {
	answered := false
	answer := func(value T, _ error) {
		if !answered {
			answered, s.giveUp, s.waited = true, nil, 0
			done(value)
		}
	}
	s.giveUp = func() { answer(*new(T), nil) }
	Load(s, work, answer)
}

// Await is Load for what the first picture needs. The work must not run on the main
// goroutine even then: before the window runs, Fyne would call at once what that hands to do.
func Await[T any](s *Store, work func(*storage.Store) (T, error)) (value T, err error) {
	s.add(func() { value, err = work(s.store) })
	s.Wait()
	return value, err
}

// Save queues a change, in order with Load. The app does not end before it is
// made. The player is told of a failure once, not at each save that follows.
func (s *Store) Save(change func(*storage.Store) error) {
	Load(s, func(store *storage.Store) (struct{}, error) { return struct{}{}, change(store) },
		func(_ struct{}, err error) {
			if err != nil && !s.failing {
				s.ReportUnsaved(err)
			}
			s.failing = err != nil
		})
}

// Frame ends too long a wait, and tries now and then to write what could not be saved.
func (s *Store) Frame(elapsed time.Duration) {
	const patience, retryInterval = time.Second, 5 * time.Second
	if s.giveUp != nil {
		if s.waited += elapsed; s.waited > patience {
			s.giveUp()
		}
	}
	if s.sinceTry += elapsed; s.failing && s.sinceTry >= retryInterval {
		s.sinceTry = 0
		s.retry()
	}
}

// Close tries one last time, and waits until the queue is empty.
func (s *Store) Close() {
	s.retry()
	s.Wait()
}

func (s *Store) retry() {
	Load(s, (*storage.Store).SaveHeld, func(saved bool, _ error) { // the player has been told the cause
		if saved {
			s.failing = false
			s.notify("Scores are being saved again, and none was lost.")
		}
	})
}

// ReportUnsaved tells the player that scores are not being saved, and why.
func (s *Store) ReportUnsaved(err error) {
	s.failing = true
	s.notify("Scores are not being saved: %v", err)
}

// Wait returns once the queue is empty.
func (s *Store) Wait() { s.running.Wait() }

func (s *Store) add(job func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.jobs = append(s.jobs, job)
	if len(s.jobs) == 1 {
		s.running.Go(func() {
			for next := job; next != nil; next = s.finishJob() {
				next()
			}
		})
	}
}

func (s *Store) isLastJob() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.jobs) == 1
}

// finishJob drops the job that has just run and returns the next, if any.
func (s *Store) finishJob() func() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.jobs = s.jobs[1:]; len(s.jobs) == 0 {
		s.jobs = nil
		return nil
	}
	return s.jobs[0]
}
