package discovery

import (
	"context"
	"iter"
	"reflect"
	"slices"
	"sync"
	"time"
)

const (
	browseInterval = time.Second
	// silenceLimit is how long a host stays listed without answering.
	silenceLimit = 5 * browseInterval
	// reportInterval and maxHosts bound the work that a noisy network can cause.
	reportInterval = 200 * time.Millisecond
	maxHosts       = 64
)

// Browse yields the hosts on every network, in the order in which they were first
// heard, each time that the list changes. It starts from an empty list, which it
// does not yield, and goes on until the context ends. The caller may keep a list,
// but not change it.
func Browse(ctx context.Context) iter.Seq[[]Host] {
	return func(yield func([]Host) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var hosts roster
		var querying sync.WaitGroup
		querying.Go(func() { query(ctx, browseInterval, hosts.note) })
		defer querying.Wait()
		defer cancel()
		var reported []Host
		for sleep(ctx, reportInterval) {
			if list := hosts.list(); !reflect.DeepEqual(list, reported) {
				if reported = list; !yield(list) {
					return
				}
			}
		}
	}
}

// roster holds the hosts that have been heard lately.
type roster struct {
	mu      sync.Mutex
	entries []rosterEntry
}

type rosterEntry struct {
	Host
	heard time.Time
}

func (r *roster) note(seen sighting) {
	r.mu.Lock()
	defer r.mu.Unlock()
	i := slices.IndexFunc(r.entries, func(e rosterEntry) bool { return e.Instance == seen.Instance })
	entry := rosterEntry{seen.Host, time.Now()}
	switch {
	case i >= 0 && seen.leaving:
		r.entries = slices.Delete(r.entries, i, i+1)
	case i >= 0:
		// Each network, and each version of IP, may tell of other addresses.
		entry.Addresses = slices.Clip(r.entries[i].Addresses)
		for _, address := range seen.Addresses {
			entry.addAddress(address)
		}
		r.entries[i] = entry
	case !seen.leaving && len(r.entries) < maxHosts:
		r.entries = append(r.entries, entry)
	}
}

func (r *roster) list() []Host {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.entries = slices.DeleteFunc(r.entries, func(e rosterEntry) bool { return time.Since(e.heard) > silenceLimit })
	var hosts []Host
	for _, entry := range r.entries {
		hosts = append(hosts, entry.Host)
	}
	return hosts
}
