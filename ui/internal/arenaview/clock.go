package arenaview

import (
	"gridcade/games"
	"gridcade/internal/match"
	"gridcade/ui/internal/motion"
)

// longestOvertime is in ticks. By then every effect is over, and the picture can rest.
const longestOvertime = 3 * games.TicksPerSecond

// Clock gives the time to draw. It runs on a little after the ticks of a match
// have stopped, so that the last moves play out.
type Clock struct{ overtime float64 }

// Ticks is called once a frame.
func (c *Clock) Ticks(state *match.State, now motion.Moment) float64 {
	switch {
	case now.Counting:
		return 0
	case state.Over():
		c.overtime = min(c.overtime+now.Elapsed.Seconds()*games.TicksPerSecond, longestOvertime)
		return float64(state.Ticks()) + c.overtime
	}
	c.overtime = 0
	return float64(state.Ticks()) + now.Fraction
}
