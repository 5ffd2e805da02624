package pictures

import (
	"runtime/debug"
	"sync/atomic"
	"time"
)

var collectionDue atomic.Bool

// giveMemoryBack collects once the next screen has been built and drawn, so as not to
// delay it, and to take its garbage too. Left to itself, Go would hold as much
// garbage again as all the widgets that Fyne keeps.
func giveMemoryBack() {
	const nextScreenDrawn = 300 * time.Millisecond
	if !collectionDue.Swap(true) {
		time.AfterFunc(nextScreenDrawn, func() {
			collectionDue.Store(false)
			debug.FreeOSMemory()
			trimCHeap()
		})
	}
}
