package app

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gridcade/games/overflow/library"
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
			maps, err := measureFiles(paths)
			if err != nil {
				return err
			}
			if len(paths) == 0 {
				maps = measureLibrary(library.New(a.dataDir), func(err error) { cmd.PrintErrln("gridcade:", err) })
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(maps)
			}
			return printMaps(cmd.OutOrStdout(), maps)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print an array of {name, size, blocks, faces}")
	return cmd
}

func measureFiles(paths []string) ([]mapFigures, error) {
	var maps []mapFigures
	for _, path := range paths {
		m, err := library.ReadFile(path)
		if err != nil {
			return nil, err
		}
		maps = append(maps, figuresOf(m))
	}
	return maps, nil
}

// measureLibrary warns of a file that cannot be used, and goes on to the rest.
func measureLibrary(l *library.Library, warn func(error)) []mapFigures {
	names, err := l.Names()
	if err != nil {
		warn(err)
	}
	var maps []mapFigures
	for _, name := range names {
		if m, err := l.Load(name, nil); err != nil {
			warn(err)
		} else {
			maps = append(maps, figuresOf(m))
		}
	}
	return maps
}

func printMaps(out io.Writer, maps []mapFigures) error {
	aligned := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(aligned, "Size\tBlocks\tFaces\t  Name")
	for _, m := range maps {
		fmt.Fprintf(aligned, "%d×%d×%d\t%s\t%s\t  %s\n",
			m.Size[0], m.Size[1], m.Size[2], widgets.Thousands(m.Blocks), widgets.Thousands(m.Faces), m.Name)
	}
	return aligned.Flush()
}
