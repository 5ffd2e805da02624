package session

import (
	"cmp"
	"fmt"
	"slices"

	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/seatfile"
	"gridcade/internal/netplay/wire"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/screen"
)

// Request says which session to join, and how.
type Request struct {
	ID wire.SessionID
	// Address is a host:port. Without one, the local networks are searched.
	Address string
	Name    string
	Watch   bool
}

// Join starts to connect, with any seats that a killed app had in that session, and
// hands over the session while its State is still presence.Connecting.
func Join(services screen.Services, catalog screen.Catalog, request Request, started func(*Session)) {
	type claim struct {
		file  *seatfile.File
		seats seatfile.Seats
	}
	background.Run(services.Tasks, func() (c claim, _ error) {
		if !request.Watch {
			c.file, c.seats = seatfile.Claim(services.DataDir, string(request.ID))
		}
		return c, nil
	}, func(c claim, _ error) {
		s := &Session{Services: services, catalog: catalog}
		request.Address = cmp.Or(request.Address, c.seats.Address)
		if c.file != nil {
			s.tokens = newTokenKeeper(services.Tasks, c.file, request.Address)
		}
		s.connect(request, c.seats.Tokens)
		started(s)
	})
}

func (s *Session) connect(request Request, tokens []string) {
	config := presence.Config{Session: request.ID, Watch: request.Watch, People: []presence.Person{{Name: request.Name}}}
	for i, token := range tokens {
		config.People = append(config.People[:i], presence.Person{Name: request.Name, Token: token})
	}
	for _, game := range s.catalog {
		if game.Matches != nil {
			config.Games = append(config.Games, game.Matches.Network())
		}
	}
	if s.LoopbackOnly {
		request.Address = cmp.Or(request.Address, fmt.Sprint("127.0.0.1:", wire.DefaultPort))
	}
	if request.Address != "" {
		config.Dial = presence.TCP(request.Address)
	}
	s.Presence = presence.Join(config)
	for _, player := range s.Presence.Players() {
		s.people = append(s.people, &person{Player: player, device: s.spareDevice(), name: request.Name})
	}
}

// spareDevice guesses what the next person plays with: the device in use, then any
// other that is there, then a gamepad that is yet to be plugged in.
func (s *Session) spareDevice() input.Device {
	var pads []input.Device
	for number := range gamepad.Most {
		pads = append(pads, input.Pad(number))
	}
	plugged := slices.DeleteFunc(slices.Clone(pads), func(pad input.Device) bool { return !s.Input.IsPlugged(pad) })
	if len(s.people) == 0 {
		return s.Input.LastDevice()
	}
	devices := slices.Concat(plugged, []input.Device{input.Keyboard}, pads)
	return devices[slices.IndexFunc(devices, s.CanSeat)]
}
