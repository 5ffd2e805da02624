package navigator

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui/internal/say"
)

func (n *Navigator) exportRow(table storage.Table, row storage.Row) {
	s := n.Services
	game, _ := n.Games.Find(games.ID(table.Game))
	n.loadRow(row, func(file replay.File, err error) {
		var data []byte
		if err == nil {
			data, err = file.Encode()
		}
		if err != nil {
			s.Dialogs.ShowError("The replay cannot be exported", err)
			return
		}
		s.Files.Save(say.Text("Export the replay"), exportName(table, row), data, func(path string) {
			if game.Exported != nil {
				game.Exported(s, file, path)
			}
		})
	})
}

// exportName names a file after its game, mode, result and day, in characters that every system takes.
func exportName(table storage.Table, row storage.Row) string {
	mode := strings.FieldsFunc(fmt.Sprintf("%.40s", table.Name), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	result := fmt.Sprintf("%.0f", row.Score)
	switch played := games.Duration(row.Ticks); {
	case table.Ranking == storage.MostWins:
		mode, result = nil, "round"
	case table.Ranking == storage.FastestTime && row.Won:
		result = played.Truncate(10 * time.Millisecond).String()
	case table.Ranking == storage.FastestTime:
		result = "unfinished"
	}
	return strings.Join(slices.Concat([]string{table.Game}, mode, []string{result, row.At.Local().Format(time.DateOnly)}), "-") + ".json"
}
