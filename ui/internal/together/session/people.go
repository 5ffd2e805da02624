package session

import (
	"bytes"
	"encoding/json"
	"slices"

	"gridcade/internal/chars"
	"gridcade/internal/match"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
)

// person is someone at this computer who has a seat, or waits for one.
type person struct {
	*presence.Player
	device input.Device
	name   string          // as typed, and so without any number that the host adds
	sent   json.RawMessage // the seat options last asked for
}

// friendsNames are those of the second, third and fourth person to sit down.
var friendsNames = prefs.Setting[[match.MaxSeats - 1]string]{Key: "friends"}

func (s *Session) nextName() string {
	friends := friendsNames.Get(s.Prefs)
	if len(s.people) == 0 {
		return s.Prefs.PlayerName()
	}
	for _, name := range friends {
		if !slices.ContainsFunc(s.people, func(p *person) bool { return chars.Same(p.name, name) }) {
			return name
		}
	}
	return ""
}

func (s *Session) rememberNames() {
	before := friendsNames.Get(s.Prefs)
	friends := before
	for i, p := range s.people[:min(len(s.people), match.MaxSeats)] {
		if i == 0 {
			s.Prefs.SetPlayerName(p.name)
		} else {
			friends[i-1] = p.name
		}
	}
	if friends != before {
		friendsNames.Set(s.Prefs, friends)
	}
}

// CanSeat reports whether a device has room for one more person. The keyboard has for two.
func (s *Session) CanSeat(device input.Device) bool {
	room := 2
	if device.IsPad() {
		room = 1
	}
	return s.countOn(device) < room && (s.Host != nil || !s.State.Watching)
}

func (s *Session) countOn(device input.Device) (count int) {
	for _, p := range s.people {
		if p.device == device {
			count++
		}
	}
	return count
}

// Seat asks for a seat for one more person, who plays with that device.
func (s *Session) Seat(device input.Device) {
	name := s.nextName()
	s.people = append(s.people, &person{Player: s.Presence.AddPlayer(name), device: device, name: name})
	s.Advance(0)
	s.dropRefused()
}

// Unseat gives up a local seat. A guest's last one ends the session.
func (s *Session) Unseat(seat int) {
	if p := s.personAt(seat); p != nil {
		s.people = slices.DeleteFunc(s.people, func(other *person) bool { return other == p })
		p.Leave()
		s.Advance(0)
	}
}

// dropRefused forgets the people whom the host has turned away or removed, and says why.
func (s *Session) dropRefused() {
	if s.State.Phase == presence.Ended {
		return
	}
	s.people = slices.DeleteFunc(s.people, func(p *person) bool {
		if p.Err() != nil {
			s.Dialogs.Notify(say.Cause(p.Err()))
		}
		return p.Err() != nil
	})
}

func (s *Session) personAt(seat int) *person {
	if i := slices.IndexFunc(s.people, func(p *person) bool { return p.Seat() == seat }); i >= 0 {
		return s.people[i]
	}
	return nil
}

// Local returns the seats of the people at this computer. Of two at the keyboard,
// the one whose seat is on the left has the keys on the left.
func (s *Session) Local() (local []screen.LocalSeat) {
	side := input.Whole
	if s.countOn(input.Keyboard) > 1 {
		side = input.LeftSide
	}
	for seat := range match.MaxSeats {
		switch p := s.personAt(seat); {
		case p == nil:
		case p.device.IsPad():
			local = append(local, screen.LocalSeat{Seat: seat, Controller: input.Controller{Device: p.device}})
		default:
			local = append(local, screen.LocalSeat{Seat: seat, Controller: input.Controller{Side: side}})
			side = input.RightSide
		}
	}
	return local
}

// SeatOf returns the seat that a controller plays, or wire.NoSeat.
func (s *Session) SeatOf(controller input.Controller) int {
	for _, local := range s.Local() {
		if local.Controller == controller {
			return local.Seat
		}
	}
	return wire.NoSeat
}

// Controls returns the scheme with which the local seats play.
func (s *Session) Controls() *input.Scheme {
	if s.countOn(input.Keyboard) > 1 {
		return s.Game.Controls.Shared()
	}
	return s.Game.Controls
}

// MayEdit reports whether this window may change a seat's name and options. A host
// that is too old to tell its options takes no changes.
func (s *Session) MayEdit(seat int) bool {
	return s.Host != nil || s.State.Seats[seat].Local && s.State.Options != ""
}

// Rename changes the name of a seat that MayEdit.
func (s *Session) Rename(seat int, name string) {
	if p := s.personAt(seat); p != nil {
		p.name = name
		p.Rename(name)
	} else {
		s.Report(s.Host.Rename(seat, name))
	}
}

// SetSeatOptions changes the options of a seat that MayEdit.
func (s *Session) SetSeatOptions(seat int, options json.RawMessage) {
	if p := s.personAt(seat); p != nil {
		p.sent = options
		p.SetOptions(options)
	} else {
		s.Report(s.Host.SetSeatOptions(seat, options))
	}
}

// SendHandling gives each local seat the handling of the player's settings, between rounds.
func (s *Session) SendHandling() {
	if s.Game.ID == "" || s.Game.Matches.Handling == nil || s.State.Phase == presence.Playing {
		return
	}
	for _, local := range s.Local() {
		present := s.State.Seats[local.Seat].Options.JSON()
		wanted := s.Game.Matches.Handling(s.Prefs, present)
		if len(present) > 0 && !bytes.Equal(wanted, present) && !bytes.Equal(wanted, s.personAt(local.Seat).sent) {
			s.SetSeatOptions(local.Seat, wanted)
		}
	}
}
