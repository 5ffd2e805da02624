package pictures

import (
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

var (
	collectionDue atomic.Bool
	collecting    sync.Mutex
)

// giveMemoryBack collects once the next screen has been built and drawn, so as not to
// delay it, and to take its garbage too. Left to itself, Go would hold as much
// garbage again as all the widgets that Fyne keeps.
func giveMemoryBack(freedPictures bool) {
	const nextScreenDrawn = 300 * time.Millisecond
	switch {
	case !collectionDue.Swap(true):
		time.AfterFunc(nextScreenDrawn, func() {
			collectionDue.Store(false)
			collecting.Lock()
			collect()
		})
	case freedPictures && collecting.TryLock(): // screens in quick succession must not pile up
		go collect()
	}
}

// collect is called with the lock held.
func collect() {
	defer collecting.Unlock()
	debug.FreeOSMemory()
	trimCHeap()
}
