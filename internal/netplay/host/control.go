package host

import (
	"encoding/json"
	"strings"

	"gridcade/games"
	"gridcade/internal/match"
	"gridcade/internal/netplay/wire"
	"gridcade/internal/phrase"
)

// The reasons why a request is refused.
var (
	ErrClosed     = phrase.Errorf("the session has ended")
	ErrNotInLobby = phrase.Errorf("a game is under way")
	ErrTooFew     = phrase.Errorf("a game needs at least two players")
	ErrNoSeat     = phrase.Errorf("no seat is free")
	ErrSeatTaken  = phrase.Errorf("a person has that seat")
	ErrSeatEmpty  = phrase.Errorf("nobody has that seat")
)

// EjectError refuses a change that would cost players their seats. Ask, and then
// make the change again with eject set.
type EjectError struct{ Names []string }

func (e *EjectError) Error() string {
	return "the change would eject " + strings.Join(e.Names, " and ")
}

// AnySeat stands for the first free seat.
const AnySeat = wire.NoSeat

// SetOptions changes the match's options, in the lobby. Options that old clients
// cannot play end their admission.
func (h *Host) SetOptions(options json.RawMessage, eject bool) error {
	options, err := h.game.TidyOptions(options)
	if err != nil {
		return err
	}
	return h.request(func(s *session) error {
		return s.configure(options, s.oldClients && h.game.OldClient.Check(options) == nil, eject)
	})
}

// AdmitOldClients lets the game's first-generation client in, or no longer, in the lobby.
// Letting it in changes the options to ones that it can play.
func (h *Host) AdmitOldClients(admit, eject bool) error {
	return h.request(func(s *session) error {
		if admit && h.game.OldClient == nil {
			return phrase.Errorf("%s has no old clients", h.game.ID)
		}
		if admit {
			return s.configure(h.game.OldClient.Suit(s.options), true, eject)
		}
		return s.configure(s.options, false, eject)
	})
}

// AdmitsOldClients reports whether they are let in.
func (h *Host) AdmitsOldClients() (admits bool) {
	h.call(func() { admits = h.session.oldClients })
	return admits
}

// SetBot gives a bot a free seat, or AnySeat, or that of another bot.
func (h *Host) SetBot(seat int, choice match.BotChoice) error {
	if choice.Kind == "" || choice.Kind != h.game.Bots.Program {
		if _, err := h.game.Bots.Parse(string(choice.Kind)); err != nil {
			return err
		}
	}
	return h.request(func(s *session) error { return s.setBot(seat, choice) })
}

// Player returns who has a seat, if anyone has.
func (h *Host) Player(seat int) (player Player, taken bool) {
	err := h.onSeat(seat, func(s *session) error {
		player = s.player(seat)
		return nil
	})
	return player, err == nil
}

// Remove takes a seat from its bot or person, who is told so. In a round the seat is out.
func (h *Host) Remove(seat int) error {
	return h.onSeat(seat, func(s *session) error {
		s.remove(seat)
		return nil
	})
}

// Disconnect ends a seat's connection, as if it had dropped.
func (h *Host) Disconnect(seat int) error {
	return h.onSeat(seat, func(s *session) error {
		if p := s.seats[seat].peer; p != nil {
			s.drop(p, nil)
		}
		return nil
	})
}

// Rename changes any seat's name, in the lobby.
func (h *Host) Rename(seat int, name string) error {
	return h.onSeat(seat, func(s *session) error { return s.rename(seat, games.CleanName(name)) })
}

// SetSeatOptions changes any seat's own options, except during a round.
func (h *Host) SetSeatOptions(seat int, options json.RawMessage) error {
	return h.onSeat(seat, func(s *session) error { return s.setSeatOptions(seat, options) })
}

// Start begins the countdown, from the lobby.
func (h *Host) Start() error { return h.request((*session).startCountdown) }

// Lobby takes everyone from a result back to the lobby.
func (h *Host) Lobby() error { return h.request((*session).leaveResult) }

// Rematch begins the countdown, from a result. With too few left it ends in the lobby.
func (h *Host) Rematch() error {
	return h.request(func(s *session) error {
		if err := s.leaveResult(); err != nil {
			return err
		}
		return s.startCountdown()
	})
}

// Abandon takes everyone back to the lobby at any time. A round under way has no result.
func (h *Host) Abandon() { h.call(h.session.abandon) }

// FreeSeats returns how many more people could join now.
func (h *Host) FreeSeats() (free int) {
	h.call(func() { free = len(h.session.openSeats()) })
	return free
}

// request runs a job on the owner and returns its error, or ErrClosed.
func (h *Host) request(do func(*session) error) error {
	err := ErrClosed
	if h.closing.Err() == nil {
		h.call(func() { err = do(h.session) })
	}
	return err
}

func (h *Host) onSeat(seat int, do func(*session) error) error {
	return h.request(func(s *session) error {
		if seat < 0 || seat >= len(s.seats) || s.seats[seat] == nil {
			return ErrSeatEmpty
		}
		return do(s)
	})
}
