package app

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"gridcade/games"
	"gridcade/internal/jsonobject"
	"gridcade/internal/match"
	"gridcade/ui"
)

type matchFlags struct {
	roundFlags
	seats  string
	rounds int
}

func (a *arcade) matchCommand() *cobra.Command {
	catalog := a.gamesWhose(func(m *ui.Matches) bool { return m.Rules != nil })
	f := matchFlags{roundFlags: roundFlags{seed: seedFlag{1}}}
	cmd := &cobra.Command{
		Use:     "match --game GAME --seats BOTS",
		Short:   "Play bots against each other with no window, and print each result as JSON",
		Example: "  gridcade match --game tetris --seats hard@1.2,normal --rounds 10",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			contest, err := f.contest(cmd, catalog)
			if err != nil {
				return err
			}
			return failed(f.play(cmd, contest))
		},
	}
	f.addTo(cmd, catalog)
	cmd.Flags().StringVar(&f.seats, "seats", "",
		"2 to 4 `bots`, with commas between: easy, normal or hard; in Tetris also tbp:PATH, and a pace such as hard@1.2")
	cmd.Flags().IntVar(&f.rounds, "rounds", 1, "play this many rounds")
	return cmd
}

func (f *matchFlags) contest(cmd *cobra.Command, catalog ui.Catalog) (match.Contest, error) {
	matches, err := f.choose(catalog)
	if err != nil {
		return match.Contest{}, err
	}
	contest := match.Contest{Rules: matches.Rules}
	seats := strings.Split(f.seats, ",")
	if len(seats) < match.MinSeats || len(seats) > match.MaxSeats {
		return contest, fmt.Errorf("--seats must name %d to %d bots, such as hard,easy, not %.80q", match.MinSeats, match.MaxSeats, f.seats)
	}
	for _, seat := range seats {
		bot, err := matches.Rules.Bots.Parse(seat)
		if err != nil {
			return contest, fmt.Errorf("--seats: %w", err)
		}
		contest.Bots = append(contest.Bots, bot)
	}
	if f.rounds < 1 {
		return contest, fmt.Errorf("--rounds must be at least 1, not %d", f.rounds)
	}
	contest.Options, err = f.readOptions(cmd, matches)
	return contest, err
}

func (f *matchFlags) play(cmd *cobra.Command, contest match.Contest) error {
	folder, err := openReplayFolder(f.replays)
	if err != nil {
		return err
	}
	for i := range games.Seed(f.rounds) {
		seed := f.seed.Seed + i
		contest.Failed = func(seat int, cause error) {
			cmd.PrintErrf("gridcade: seat %d loses the round of seed %d: %v\n", seat, seed, cause)
		}
		round, err := contest.Play(cmd.Context(), seed)
		if err != nil {
			return err
		}
		if _, err := folder.keep(round.File()); err != nil {
			return err
		}
		if err := printRound(cmd.OutOrStdout(), round); err != nil {
			return err
		}
	}
	return nil
}

func printRound(out io.Writer, round *match.Timeline) error {
	summary, err := round.Summary()
	if err != nil {
		return err
	}
	line, err := jsonobject.Join(map[string]games.Seed{"seed": round.Setup().Seed}, summary)
	if err == nil {
		_, err = fmt.Fprintf(out, "%s\n", line)
	}
	return err
}
