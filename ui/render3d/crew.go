package render3d

import (
	"sync"
	"sync/atomic"
)

// crew shares numbered jobs between the calling goroutine, which is worker 0,
// and helpers that sleep between shifts.
type crew struct {
	helpers int
	wake    chan int // a worker's number for each helper that is wanted
	shift   sync.WaitGroup
	alive   sync.WaitGroup

	work  func(worker, job int)
	jobs  int
	taken atomic.Int64
}

func (c *crew) start(helpers int) {
	c.helpers, c.wake = helpers, make(chan int, helpers)
	for range helpers {
		c.alive.Go(func() {
			for worker := range c.wake {
				c.takeJobs(worker)
				c.shift.Done()
			}
		})
	}
}

// run returns when every job is done.
func (c *crew) run(jobs int, work func(worker, job int)) {
	c.work, c.jobs = work, jobs
	c.taken.Store(0)
	c.shift.Add(c.helpers)
	for helper := range c.helpers {
		c.wake <- helper + 1
	}
	c.takeJobs(0)
	c.shift.Wait()
}

func (c *crew) takeJobs(worker int) {
	for job := int(c.taken.Add(1)); job <= c.jobs; job = int(c.taken.Add(1)) {
		c.work(worker, job-1)
	}
}

// stop ends the helpers. After that the caller does all the jobs.
func (c *crew) stop() {
	if c.helpers > 0 {
		c.helpers = 0
		close(c.wake)
		c.alive.Wait()
	}
}
