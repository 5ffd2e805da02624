package sound

import (
	"errors"
	"time"

	"golang.org/x/sys/windows"
)

// readAhead covers oto's buffer of 50 ms, which it may fill in one read.
const readAhead = 50 * time.Millisecond

var countOutputs = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// findDevice asks before oto does. Started with no device, oto reports nothing and is silent for good.
func findDevice() error {
	if err := countOutputs.Find(); err != nil {
		return err
	}
	if count, _, _ := countOutputs.Call(); uint32(count) == 0 {
		return errors.New("no output is plugged in")
	}
	return nil
}
