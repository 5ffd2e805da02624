package scores

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// recentList is kept for the next opening, since Fyne would hold on to each set of rows for a minute.
type recentList struct {
	games []storage.Played
	rows  []fyne.CanvasObject
}

// showRecent lists the last solo games of the whole arcade, finished or not.
func (s *Screen) showRecent() {
	background.Load(s.Scores.Store, (*storage.Store).Recent, func(recent []storage.Played, err error) {
		if err != nil {
			s.Dialogs.ShowError("The recent games cannot be read", err)
			return
		}
		if !slices.Equal(recent, s.listed.games) {
			s.listed = recentList{games: recent}
			for _, played := range recent {
				s.listed.rows = append(s.listed.rows, s.newPlayedRow(played))
			}
		}
		s.showList(say.Text("Recent games"), s.listed.rows, say.Text("Your last 20 games will be here, finished or not."))
	})
}

func (s *Screen) newPlayedRow(played storage.Played) fyne.CanvasObject {
	game, _ := s.Games.Find(games.ID(played.Table.Game))
	result, state := widgets.Points(played.Score), ""
	switch timed := played.Table.Ranking == storage.FastestTime; {
	case timed && played.Won:
		result = widgets.RaceTime(games.Duration(played.Ticks))
	case timed, played.Progress != storage.Finished && played.Score == 0:
		result = "–"
	}
	if played.Progress != storage.Finished {
		state = say.Text("Not finished")
	}
	title := widgets.Details(game.Title, game.TitleOf(played.Table))
	detail := widgets.Details(state, played.Name, widgets.DateAndTime(played.At), widgets.Clock(games.Duration(played.Ticks)))
	figure := widgets.AtLeast(11*look.Unit, 0, widgets.NewHeading(result, look.Large).Centered())
	return newListRow(figure, title, detail, storage.Row{Result: played.Result, HasReplay: true}, s.Scores.Actions(played.Table))
}
