package app

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gridcade/games/overflow/library"
	"gridcade/ui"
	"gridcade/ui/widgets"
)

type mapFigures struct {
	Name   string `json:"name"`
	Size   [3]int `json:"size"`
	Blocks int    `json:"blocks"`
	Faces  int    `json:"faces"`
}

func figuresOf(m library.Map) mapFigures {
	return mapFigures{m.Name, m.Terrain.Size().Array(), m.Terrain.Blocks(), len(m.Terrain.Faces())}
}

func (a *arcade) mapsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "maps [FILE...]",
		Short: "List Snake Overflow's maps, or check .vox files",
		Args:  cobra.ArbitraryArgs,
		RunE: action(func(cmd *cobra.Command, paths []string) error {
			maps, failures := measure(paths, library.ReadFile)
			if len(paths) == 0 {
				maps, failures = measureLibrary(library.New(a.dataDir))
			}
			if err := printMaps(cmd.OutOrStdout(), maps, asJSON); err != nil {
				return err
			}
			var last error // a bad file in the folder is only a warning
			if n := len(failures); n > 0 && len(paths) > 0 {
				failures, last = failures[:n-1], failures[n-1]
			}
			for _, err := range failures {
				cmd.PrintErrln("gridcade:", err)
			}
			return last
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print an array of {name, size, blocks, faces}")
	return cmd
}

// measure goes on past a map that cannot be used.
func measure(names []string, read func(string) (library.Map, error)) (maps []mapFigures, failures []error) {
	for _, name := range names {
		if m, err := read(name); err != nil {
			failures = append(failures, err)
		} else {
			maps = append(maps, figuresOf(m))
		}
	}
	return maps, failures
}

func measureLibrary(l *library.Library) ([]mapFigures, []error) {
	names, err := l.Names()
	maps, failures := measure(names, func(name string) (library.Map, error) { return l.Load(name, nil) })
	if err != nil {
		failures = append(failures, err)
	}
	return maps, failures
}

// openMap checks a file before any window opens, so that a bad one is a line on the terminal.
func (a *arcade) openMap(path string) error {
	if _, err := library.ReadFile(path); err != nil {
		return err
	}
	if !library.IsMapFile(path) {
		return fmt.Errorf("%s: the name of a map's file must end in .vox", filepath.Base(path))
	}
	path, err := filepath.Abs(path) // on macOS, opening the window changes the working folder
	if err != nil {
		return err
	}
	return a.openWindow(func(shell *ui.Shell) { shell.OpenFile(path) })
}

func printMaps(out io.Writer, maps []mapFigures, asJSON bool) error {
	if len(maps) == 0 {
		return nil
	}
	if asJSON {
		return json.NewEncoder(out).Encode(maps)
	}
	aligned := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(aligned, "Size\tBlocks\tFaces\t  Name")
	for _, m := range maps {
		fmt.Fprintf(aligned, "%d×%d×%d\t%s\t%s\t  %s\n",
			m.Size[0], m.Size[1], m.Size[2], widgets.Thousands(m.Blocks), widgets.Thousands(m.Faces), m.Name)
	}
	return aligned.Flush()
}
