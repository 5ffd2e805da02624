package app

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"gridcade/games"
	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/host"
	"gridcade/games/conquer/protocol"
	"gridcade/games/conquer/server"
)

type serveFlags struct {
	server.Options
	listen        string
	players, bots int
}

func serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Host Deny and Conquer with no window",
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return f.validate() },
		RunE:    action(func(cmd *cobra.Command, _ []string) error { return f.serve(cmd) }),
	}
	defaults, flags := conquer.DefaultSettings(), cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.listen, "listen", fmt.Sprint(":", protocol.DefaultPort), "listen at this `address`; port 0 is any free one")
	flags.IntVar(&f.players, "players", conquer.MinPlayers, "start a game whenever this many seats are filled, 2 to 4")
	flags.IntVar(&f.bots, "bots", 0, "fill this many of those seats with bots")
	flags.IntVar(&f.Size, "size", defaults.Size, "boxes a side, 4 to 12")
	flags.StringVar((*string)(&f.Goal), "goal", string(defaults.Goal), "what wins: `share|majority`")
	flags.DurationVar(&f.TimeLimit, "time", defaults.TimeLimit, "time limit, such as 90s; 0 is none")
	flags.BoolVar(&f.OldClients, "old-clients", false, "admit the first-generation client, which needs no session ID")
	return cmd
}

func (f *serveFlags) validate() error {
	_, port, _ := net.SplitHostPort(f.listen)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return fmt.Errorf("--listen must be host:port or :port, with a port up to 65535, not %q", f.listen)
	}
	if f.players < conquer.MinPlayers || f.players > conquer.MaxPlayers {
		return fmt.Errorf("--players must be from %d to %d, not %d", conquer.MinPlayers, conquer.MaxPlayers, f.players)
	}
	if f.bots < 0 || f.bots > f.players {
		return fmt.Errorf("--bots must be from 0 to the %d players, not %d", f.players, f.bots)
	}
	return f.Validate()
}

func (f *serveFlags) serve(cmd *cobra.Command) error {
	stopped, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	h, err := host.New(f.Options, f.players)
	if err != nil {
		return err
	}
	defer h.Close()
	for range f.bots {
		if err := h.AddBot(bot.Normal); err != nil {
			return err
		}
	}
	if !cmd.Flags().Changed("listen") {
		f.listen = "" // the default port may give way to another
	}
	computer, _ := os.Hostname()
	address, err := h.Listen(f.listen, cmp.Or(games.CleanName(computer), "Gridcade"))
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "session %s listening on %s\n", h.ID(), address)
	<-stopped.Done()
	return nil
}
