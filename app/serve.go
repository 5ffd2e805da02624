package app

import (
	"cmp"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"gridcade/games"
	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/wire"
	"gridcade/ui"
)

type serveFlags struct {
	roundFlags
	conquer       conquerFlags
	listen        string
	players, bots int
}

func (a *arcade) serveCommand() *cobra.Command {
	catalog := a.gamesWhose(func(*ui.Matches) bool { return true })
	f := serveFlags{roundFlags: roundFlags{game: string(wire.FirstGame)}}
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Host matches with no window",
		Example: "  gridcade serve --game snake --players 3 --bots 1 --options '{\"step\": 6}'",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			matches, err := f.choose(catalog)
			if err != nil {
				return err
			}
			config, err := f.config(cmd, matches)
			if err != nil {
				return err
			}
			return failed(f.serve(cmd, matches.Hosted, config))
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.listen, "listen", fmt.Sprint(":", wire.DefaultPort), "listen at this `address`; port 0 is any free one")
	flags.IntVar(&f.players, "players", match.MinSeats, "start a round whenever this many seats are filled, 2 to 4")
	flags.IntVar(&f.bots, "bots", 0, "fill this many of those seats with bots")
	f.addTo(cmd, catalog)
	f.conquer.addTo(cmd)
	return cmd
}

// config checks the flags, and turns them into a session's.
func (f *serveFlags) config(cmd *cobra.Command, matches *ui.Matches) (config host.Config, err error) {
	if err := f.checkShared(); err != nil {
		return config, err
	}
	config = host.Config{Places: f.players, Automatic: true}
	if f.game == string(wire.FirstGame) {
		options := f.conquer.options()
		config.Options, config.OldClients = options.JSON(), options.OldClients
		return config, cmp.Or(f.refuse(cmd, "options", "seed", "replays"), options.Check())
	}
	if cmd.Flags().Changed("seed") {
		config.Seed = &f.seed.Seed
	}
	if err := f.refuse(cmd, "size", "goal", "time", "old-clients"); err != nil {
		return config, err
	}
	if config.Options, err = f.readOptions(cmd, matches); err == nil && matches.CheckShareable != nil {
		err = matches.CheckShareable(config.Options)
	}
	return config, err
}

func (f *serveFlags) checkShared() error {
	_, port, _ := net.SplitHostPort(f.listen)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return fmt.Errorf("--listen must be host:port or :port, with a port up to 65535, not %q", f.listen)
	}
	if f.players < match.MinSeats || f.players > match.MaxSeats {
		return fmt.Errorf("--players must be from %d to %d, not %d", match.MinSeats, match.MaxSeats, f.players)
	}
	if f.bots < 0 || f.bots > f.players {
		return fmt.Errorf("--bots must be from 0 to the %d players, not %d", f.players, f.bots)
	}
	return nil
}

// refuse names the first of another game's flags that was given.
func (f *serveFlags) refuse(cmd *cobra.Command, names ...string) error {
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			return fmt.Errorf("--%s does not go with --game %s", name, f.game)
		}
	}
	return nil
}

func (f *serveFlags) serve(cmd *cobra.Command, game host.Game, config host.Config) error {
	stopped, stop := untilStopped(cmd.Context())
	defer stop()
	h, err := f.open(game, config, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	defer h.Close()
	if !cmd.Flags().Changed("listen") {
		f.listen = "" // the default port may give way to another
	}
	computer, _ := os.Hostname()
	address, err := h.Invite(f.listen, cmp.Or(games.CleanName(computer), "Gridcade"))
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "session %s listening on %s\n", h.ID(), address)
	<-stopped.Done()
	return nil
}

// open starts the session, with its bots, its log and its folder of replays.
func (f *serveFlags) open(game host.Game, config host.Config, logTo io.Writer) (*host.Host, error) {
	replays, err := openReplayFolder(f.replays)
	if err != nil {
		return nil, err
	}
	config.Observe = serveLog{log.New(logTo, "", log.LstdFlags), replays}.observe
	h, err := host.New(game, config)
	if err != nil {
		return nil, err
	}
	for range f.bots {
		if err := h.SetBot(host.AnySeat, match.BotChoice{Kind: match.Normal}); err != nil {
			h.Close()
			return nil, err
		}
	}
	return h, nil
}
