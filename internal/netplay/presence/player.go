package presence

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"sync/atomic"

	"gridcade/games"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/wire"
)

// defaultName is for a person who gives none, whom the host would only number.
const defaultName = "Player"

// Player is one person at this window, whatever the number of their seat.
type Player struct {
	presence *Presence
	verb     wire.Verb              // wire.Play or wire.Watch
	name     atomic.Pointer[string] // also read when a connection is made again
	options  json.RawMessage
	picture  picture

	local  *host.Local        // at a host
	link   *link              // at a guest, while connected
	hangUp context.CancelFunc // at a guest
}

func (p *Presence) add(verb wire.Verb, person Person) *Player {
	player := &Player{presence: p, verb: verb, picture: newPicture(person.Token), hangUp: func() {}}
	player.setName(person.Name)
	switch {
	case p.closing.Err() != nil || len(p.connected) > 0 && p.Lead().Err() != nil:
		player.picture.end(ErrLeft)
	case p.host != nil:
		p.connected = append(p.connected, player)
		player.local = p.host.Connect(verb, *player.name.Load())
		p.takeNews()
	default:
		p.connected = append(p.connected, player)
		p.call(player, person.Token)
	}
	return player
}

// Seat returns the player's seat, or wire.NoSeat. It may change as a countdown begins.
func (p *Player) Seat() int {
	if p.Err() != nil {
		return wire.NoSeat
	}
	return p.picture.seat
}

// Token returns what gets a guest's seat back after a restart, or nothing. It may change.
func (p *Player) Token() string { return p.picture.token }

// Err returns why the player was refused a seat, or no longer has one.
func (p *Player) Err() error { return p.picture.Err }

// Sees returns the session as this player's connection has told it.
func (p *Player) Sees() State { return p.picture.State }

// Rename asks for another name, in the lobby.
func (p *Player) Rename(name string) {
	p.setName(name)
	p.Send(wire.Name.With().And(*p.name.Load()))
}

func (p *Player) setName(name string) {
	if name = games.CleanName(name); !p.presence.config.JoinOnly {
		name = cmp.Or(name, defaultName)
	}
	p.name.Store(&name)
}

// SetOptions asks for the seat's own options, now and in any later seat. They count
// from the next round to begin.
func (p *Player) SetOptions(options json.RawMessage) {
	p.options = options
	p.sendOptions()
}

func (p *Player) sendOptions() {
	if compact := new(bytes.Buffer); json.Compact(compact, p.options) == nil {
		p.Send(wire.Options.With().And(compact.String()))
	}
}

// Send passes a message to the host, unless the connection is down.
func (p *Player) Send(m wire.Message) {
	switch {
	case p.Err() != nil:
	case p.local != nil:
		p.local.Send(m)
	case p.link != nil:
		p.link.send(m)
	}
}

// Leave gives up the seat. With a guest's last player, the Presence has Ended.
func (p *Player) Leave() {
	p.end(ErrLeft)
	p.presence.takeNews()
}

func (p *Player) end(why error) {
	if p.Err() != nil {
		return
	}
	if p.hangUp(); p.local != nil {
		p.local.Close()
	}
	p.picture.end(why)
	w := p.presence
	if len(w.connected) > 1 {
		w.connected = slices.DeleteFunc(w.connected, func(other *Player) bool { return other == p })
	}
	if w.play != nil {
		w.play.Lost(p)
	}
}
