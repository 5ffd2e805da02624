package round

import (
	"time"

	"gridcade/storage"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/together/session"
)

// storeRound stores a round in which this window had a part. Two windows that share
// a store know the round by one name, so it counts once.
func storeRound(s *session.Session, outcome screen.Outcome) {
	state := s.State
	round := storage.Round{Table: s.Table, At: time.Now(), Ticks: outcome.Ticks}
	for _, standing := range outcome.Standings {
		// A host too old to send its options does not say which seats are bots either.
		if seat := state.Seats[standing.Seat]; seat.Local || state.Options != "" {
			round.Seats = append(round.Seats, storage.Seat{
				Name: seat.Name, Bot: string(seat.Bot), Won: standing.Seat == state.Winner, Score: standing.Score,
			})
		}
	}
	if s.Host == nil && state.Watching || len(round.Seats) == 0 {
		return
	}
	s.Store.Save(func(store *storage.Store) (err error) {
		var recording []byte
		if outcome.Replay != nil {
			if recording, err = outcome.Replay.Encode(); err != nil {
				return err
			}
		}
		return store.AddRound(state.Round, round, recording)
	})
}
