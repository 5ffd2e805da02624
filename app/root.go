package app

import (
	"github.com/spf13/cobra"

	"gridcade/games/overflow"
	"gridcade/ui"
)

func (a *arcade) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows is how most people start it
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:               "gridcade",
		Short:             "A desktop arcade. With no command, opens the launcher.",
		Version:           a.meta.Version,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE:              action(func(*cobra.Command, []string) error { return a.openWindow((*ui.Shell).ShowLauncher) }),
	}
	root.SetVersionTemplate(a.meta.Name + " {{.Version}}\n")
	for _, game := range a.games {
		root.AddCommand(a.gameCommand(game))
	}
	root.AddCommand(
		a.replayCommand(),
		a.scoresCommand(),
		a.mapsCommand(),
		a.serveCommand(),
		a.joinCommand(),
		a.matchCommand(),
	)
	return root
}

func (a *arcade) gameCommand(game ui.Game) *cobra.Command {
	cmd := &cobra.Command{
		Use:   string(game.ID),
		Short: "Open " + game.Title,
		Args:  cobra.NoArgs,
		RunE: action(func(_ *cobra.Command, files []string) error {
			if len(files) > 0 {
				return a.openMap(files[0])
			}
			return a.openWindow(func(shell *ui.Shell) { shell.Open(game.ID) })
		}),
	}
	if game.ID == overflow.ID {
		cmd.Use, cmd.Args = "overflow [FILE]", cobra.MaximumNArgs(1)
		cmd.Short = "Open Snake Overflow, or add a .vox file to its maps and open that"
	}
	return cmd
}
