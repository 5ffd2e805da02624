package app

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"gridcade/games/replay"
	"gridcade/ui"
)

func (a *arcade) replayCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch a replay, or with --json print how it ends",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("replay takes one FILE, not %d", len(args))
			}
			return nil
		},
		RunE: action(func(cmd *cobra.Command, args []string) error {
			file, summary, err := a.runReplay(args[0])
			if err != nil {
				return err
			}
			warnOfIgnored(cmd, args[0], "field", file.Ignored)
			warnOfIgnored(cmd, args[0], "option", a.games.UnknownOptions(file))
			if asJSON {
				_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s\n", summary)
				return err
			}
			return a.openWindow(func(shell *ui.Shell) { shell.Watch(file) })
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "open no window; print the last state as JSON")
	return cmd
}

func (a *arcade) runReplay(path string) (replay.File, json.RawMessage, error) {
	file, err := a.games.ReadReplay(path)
	if err != nil {
		return file, nil, err
	}
	replays, err := a.games.ReplaysOf(file)
	if err != nil {
		return file, nil, fmt.Errorf("%s: %w", path, err)
	}
	summary, err := replays.Summarize(file)
	if err != nil {
		return file, nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, summary, nil
}

// warnOfIgnored names what a replay holds and nothing reads, since it may be misspelt.
func warnOfIgnored(cmd *cobra.Command, path, noun string, names []string) {
	const mostNamed = 10
	for _, name := range names[:min(len(names), mostNamed)] {
		cmd.PrintErrf("gridcade: %s: ignoring the unknown %s %.40q\n", path, noun, name)
	}
}
