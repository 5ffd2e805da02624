package app

import (
	"time"

	"github.com/spf13/cobra"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
)

// conquerFlags are Deny and Conquer's options, which have flags of their own.
type conquerFlags struct {
	size       int
	goal       string
	limit      time.Duration
	oldClients bool
}

func (f *conquerFlags) addTo(cmd *cobra.Command) {
	defaults, flags := conquer.DefaultSettings(), cmd.Flags()
	flags.IntVar(&f.size, "size", defaults.Size, "conquer: boxes a side, 4 to 12")
	flags.StringVar(&f.goal, "goal", string(defaults.Goal), "conquer: what wins, `share|majority`")
	flags.DurationVar(&f.limit, "time", defaults.TimeLimit, "conquer: time limit, such as 90s; 0 is none")
	flags.BoolVar(&f.oldClients, "old-clients", false, "conquer: admit the first-generation client, which needs no session ID")
}

func (f *conquerFlags) options() netgame.Options {
	return netgame.Options{Size: f.size, Goal: conquer.Goal(f.goal), Time: f.limit.Seconds(), OldClients: f.oldClients}
}
