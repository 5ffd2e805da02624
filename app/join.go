package app

import (
	"fmt"

	"github.com/spf13/cobra"

	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
	"gridcade/ui"
)

func (a *arcade) joinCommand() *cobra.Command {
	var address string
	var watch bool
	cmd := &cobra.Command{
		Use:   "join ID",
		Short: "Open the window in the match that has this session ID",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("join takes one ID, not %d", len(args))
			}
			if _, err := wire.ParseSessionID(args[0]); err != nil {
				return fmt.Errorf("%w, not %.40q", err, args[0])
			}
			if _, err := presence.ParseAddress(address); err != nil && cmd.Flags().Changed("at") {
				return fmt.Errorf("--at must be a host's name or address, with or without :port, not %.80q", address)
			}
			return nil
		},
		RunE: action(func(_ *cobra.Command, args []string) error {
			return a.openWindow(func(shell *ui.Shell) { shell.Join(args[0], address, watch) })
		}),
	}
	cmd.Flags().StringVar(&address, "at", "", "the host's `address`, if it is not on the local network")
	cmd.Flags().BoolVar(&watch, "watch", false, "watch, and take no seat")
	return cmd
}
