package sound

import "time"

// readAhead covers two of the four buffers of 32 ms that oto fills, each in one read.
const readAhead = 64 * time.Millisecond

// findDevice leaves the question to oto, which on macOS reports a failure to start.
func findDevice() error { return nil }
