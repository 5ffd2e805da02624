package widgets

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"gridcade/internal/chars"
	"gridcade/ui/internal/say"
)

// Thousands writes a number with a separator between groups of three digits.
func Thousands(n int) string { return say.Number(n) }

// Points writes a score, rounded.
func Points(score float64) string {
	return Thousands(int(math.Round(score)))
}

// Date writes a day in the player's time zone.
func Date(at time.Time) string { return say.Date(at) }

// DateAndTime is Date with the time of day.
func DateAndTime(at time.Time) string { return say.Date(at) + " " + say.TimeOfDay(at) }

// Clock writes a time as MM:SS; the minutes go on past 59.
func Clock(elapsed time.Duration) string {
	seconds := int(elapsed / time.Second)
	return fmt.Sprintf("%02d:%02d", seconds/60, seconds%60)
}

// RaceTime writes a time as MM:SS and hundredths.
func RaceTime(elapsed time.Duration) string {
	return Clock(elapsed) + strings.TrimPrefix(say.Decimal(float64(elapsed.Milliseconds()%1000/10)/100, 2), "0")
}

// Details lists short facts on one line, leaving out those that are empty.
func Details(facts ...string) string {
	return chars.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}
