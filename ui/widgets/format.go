package widgets

import (
	"fmt"
	"math"
	"strconv"
	"time"
)

// Thousands writes a number with a comma between groups of three digits.
func Thousands(n int) string {
	text := strconv.Itoa(n)
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Points writes a score, rounded.
func Points(score float64) string {
	return Thousands(int(math.Round(score)))
}

// Date writes a day in the player's time zone.
func Date(at time.Time) string { return at.Local().Format("2 Jan 2006") }

// Clock writes a time as MM:SS; the minutes go on past 59.
func Clock(elapsed time.Duration) string {
	seconds := int(elapsed / time.Second)
	return fmt.Sprintf("%02d:%02d", seconds/60, seconds%60)
}

// RaceTime writes a time as MM:SS and hundredths.
func RaceTime(elapsed time.Duration) string {
	return fmt.Sprintf("%s.%02d", Clock(elapsed), elapsed.Milliseconds()%1000/10)
}
