//go:build linux

// Package vitals measures what a process holds, for the tests that look for leaks.
package vitals

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
)

// Vitals are the things that must level off.
type Vitals struct{ Goroutines, Descriptors, HeapKB, ResidentKB int }

// Take collects this process's garbage, and measures what is left.
func Take() (Vitals, error) {
	// Before the collection, which closes a forgotten file or socket.
	descriptors, listErr := os.ReadDir("/proc/self/fd")

	runtime.GC() // a sync.Pool lets go only at the second
	debug.FreeOSMemory()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)

	var size, pages int
	statm, readErr := os.ReadFile("/proc/self/statm")
	_, scanErr := fmt.Sscan(string(statm), &size, &pages)
	return Vitals{
		Goroutines: runtime.NumGoroutine(), Descriptors: len(descriptors),
		HeapKB: int(memory.HeapAlloc >> 10), ResidentKB: pages * os.Getpagesize() >> 10,
	}, errors.Join(listErr, readErr, scanErr)
}

// Exceeds allows for what the allocators keep in hand.
func (v Vitals) Exceeds(before Vitals) bool {
	return v.Goroutines > before.Goroutines || v.Descriptors > before.Descriptors ||
		v.HeapKB > before.HeapKB*105/100 || v.ResidentKB > before.ResidentKB*110/100
}
