package render3d

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// workerPool shares numbered jobs between the calling goroutine, which is worker 0,
// and goroutines of its own. They sleep between runs, as starting new ones allocates.
type workerPool struct {
	goroutines int
	wake       chan int       // each value wakes one goroutine, and is its worker number
	busy       sync.WaitGroup // goroutines with work left in this run
	running    sync.WaitGroup // goroutines that have not ended

	work  func(worker, job int)
	jobs  int
	taken atomic.Int64
}

func (p *workerPool) start(goroutines int) {
	p.goroutines, p.wake = goroutines, make(chan int, goroutines)
	for range goroutines {
		p.running.Go(func() {
			for worker := range p.wake {
				p.takeJobs(worker)
				p.busy.Done()
			}
		})
	}
}

// run returns when every job is done.
func (p *workerPool) run(jobs int, work func(worker, job int)) {
	p.work, p.jobs = work, jobs
	p.taken.Store(0)
	p.busy.Add(p.goroutines)
	for i := range p.goroutines {
		p.wake <- i + 1
	}
	p.takeJobs(0)
	p.busy.Wait()
}

func (p *workerPool) takeJobs(worker int) {
	for job := int(p.taken.Add(1)); job <= p.jobs; job = int(p.taken.Add(1)) {
		p.work(worker, job-1)
	}
}

// stop ends the goroutines. After that the caller does all the jobs.
func (p *workerPool) stop() {
	if p.goroutines > 0 {
		p.goroutines = 0
		close(p.wake)
		p.running.Wait()
	}
}

// once is a sync.Once for work that takes microseconds. A second caller waits
// without going to sleep, which would take longer and might allocate.
type once struct{ begun, done atomic.Bool }

func (o *once) do(work func()) {
	if !o.begun.Load() && !o.begun.Swap(true) {
		work()
		o.done.Store(true)
	}
	for !o.done.Load() {
		runtime.Gosched()
	}
}
