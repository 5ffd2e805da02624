package conquer

import (
	"regexp"
	"time"

	"gridcade/games"
	"gridcade/games/conquer"
	"gridcade/storage"
	"gridcade/ui/internal/prefs"
)

// Practice has a table of its own, or beating an easy bot would count as much
// as beating a friend.
var (
	matchTable    = storage.Table{Game: string(gameID), Name: "matches", Ranking: storage.MostWins, Size: 10}
	practiceTable = storage.Table{Game: string(gameID), Name: "practice", Ranking: storage.MostWins, Size: 10}

	// shownTable is the name of the table that the first screen shows.
	shownTable = prefs.Setting[string]{Key: "conquer.table", Default: matchTable.Name}
)

// The protocol tells a bot from a person only by its name.
var botName = regexp.MustCompile(`^(Easy|Normal|Hard) bot( \d)?$`)

// storeResult stores how the match ended for each of the people in it.
func (s *session) storeResult(played time.Duration) {
	state, table := s.state, matchTable
	if s.practice {
		table = practiceTable
	}
	var results []storage.Result
	for i, seat := range state.Seats {
		player := conquer.Player(i)
		if seat.InMatch && (player == state.Me || !botName.MatchString(seat.Name)) {
			results = append(results, storage.Result{
				Name: seat.Name, Score: float64(state.Board.Count(player)), Won: player == state.Winner,
				Ticks: int(played * games.TicksPerSecond / time.Second), Ranked: true, At: time.Now(),
			})
		}
	}
	if len(results) == 0 {
		return
	}
	shownTable.Set(s.Prefs, table.Name)
	s.Store.Save(func(store *storage.Store) error { return store.AddMatch(table, state.MatchKey, results) })
}
