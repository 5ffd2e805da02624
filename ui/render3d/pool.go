package render3d

import (
	"sync"
	"sync/atomic"
)

// step is some numbered jobs, which can be done in any order.
type step struct {
	work func(worker, job int)
	jobs int

	left atomic.Int64 // jobs that are not done
	done sync.WaitGroup
}

func (s *step) await() {
	spinUntil(func() bool { return s.left.Load() == 0 })
	s.done.Wait()
}

// workerPool shares steps between the calling goroutine, which is worker 0, and
// goroutines of its own. They sleep between runs, as starting new ones allocates.
type workerPool struct {
	wake    chan struct{} // each value wakes one goroutine
	running sync.WaitGroup

	steps   []step
	untaken atomic.Int64 // jobs of all steps; a goroutine that wakes too late sees only this
}

func (p *workerPool) start(goroutines int) {
	wake := make(chan struct{}, goroutines)
	for i := range goroutines {
		p.running.Go(func() {
			for range wake {
				p.takeJobs(i + 1)
			}
		})
	}
	p.wake = wake
}

// run does the steps, one after another. Each must have a job.
func (p *workerPool) run(steps []step) {
	jobs := 0
	for i := range steps {
		s := &steps[i]
		s.left.Store(int64(s.jobs))
		s.done.Add(s.jobs)
		jobs += s.jobs
	}
	p.steps = steps
	p.untaken.Store(int64(jobs))
	for range cap(p.wake) - len(p.wake) {
		p.wake <- struct{}{}
	}
	p.takeJobs(0)
	steps[len(steps)-1].await()
}

func (p *workerPool) takeJobs(worker int) {
	for later := int(p.untaken.Add(-1)); later >= 0; later = int(p.untaken.Add(-1)) {
		i := len(p.steps) - 1
		for ; later >= p.steps[i].jobs; i-- {
			later -= p.steps[i].jobs
		}
		if i > 0 {
			p.steps[i-1].await()
		}
		s := &p.steps[i]
		s.work(worker, s.jobs-1-later)
		s.left.Add(-1)
		s.done.Done()
	}
}

// stop ends the goroutines. After that the caller does all the jobs.
func (p *workerPool) stop() {
	if p.wake != nil {
		close(p.wake)
		p.wake = nil
		p.running.Wait()
	}
}

// spinUntil waits for about a fifth of a millisecond at most. Most waits within a
// frame are over sooner than a thread could go to sleep and wake again.
func spinUntil(ready func() bool) {
	for range 400_000 {
		if ready() {
			return
		}
	}
}

// once is a sync.Once for work that takes microseconds.
type once struct {
	begun, done atomic.Bool
	work        sync.Once
}

func (o *once) do(work func()) {
	if o.done.Load() {
		return
	}
	if o.begun.Swap(true) {
		spinUntil(func() bool { return o.done.Load() })
	}
	o.work.Do(work)
	o.done.Store(true)
}
