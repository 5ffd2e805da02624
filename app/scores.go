package app

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"gridcade/storage"
	"gridcade/ui/widgets"
)

type filledTable struct {
	storage.Table
	rows []storage.Row
}

func (a *arcade) scoresCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "scores",
		Short: "Print the score tables",
		Args:  cobra.NoArgs,
		RunE: action(func(cmd *cobra.Command, _ []string) error {
			if a.noDataDir != nil {
				return a.noDataDir
			}
			tables, err := readTables(storage.New(a.dataDir, func(notice storage.Notice) { cmd.PrintErrln("gridcade:", notice) }))
			if err != nil {
				return err
			}
			if asJSON {
				return printScoresJSON(cmd.OutOrStdout(), tables)
			}
			return printScores(cmd.OutOrStdout(), tables)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print an array of {game, table, name, score, at}")
	return cmd
}

func readTables(store *storage.Store) ([]filledTable, error) {
	tables, err := store.Tables()
	if err != nil {
		return nil, err
	}
	var filled []filledTable
	for _, table := range tables {
		rows, err := store.Top(table)
		if err != nil {
			return nil, err
		}
		if len(rows) > 0 {
			filled = append(filled, filledTable{table, rows})
		}
	}
	return filled, nil
}

func printScoresJSON(out io.Writer, tables []filledTable) error {
	type entry struct {
		Game  string    `json:"game"`
		Table string    `json:"table"`
		Name  string    `json:"name"`
		Score float64   `json:"score"`
		At    time.Time `json:"at"`
	}
	entries := []entry{}
	for _, table := range tables {
		for _, row := range table.rows {
			if table.Ranking == storage.MostWins {
				row.Score = float64(row.Wins)
			}
			entries = append(entries, entry{table.Game, table.Name, row.Name, row.Score, row.At.UTC().Truncate(time.Second)})
		}
	}
	return json.NewEncoder(out).Encode(entries)
}

func printScores(out io.Writer, tables []filledTable) error {
	aligned := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	if len(tables) == 0 {
		fmt.Fprintln(aligned, "No scores yet.")
	}
	for i, table := range tables {
		if i > 0 {
			fmt.Fprintln(aligned)
		}
		ranked := widgets.RankedBy(table.Ranking)
		fmt.Fprintf(aligned, "%s: %s\n#\t%s\tDate\t  Name\n", table.Game, table.Name, ranked.Title)
		for _, row := range table.rows {
			fmt.Fprintf(aligned, "%d\t%s\t%s\t  %s\n", row.Rank, ranked.Text(row), row.At.Local().Format(time.DateOnly), widgets.NameColumn.Text(row))
		}
	}
	return aligned.Flush()
}
