// Package netgame puts Deny and Conquer on the network core. The host alone runs the
// rules and the bots; a window draws what it is told, and its own presses at once.
// A window plays through PlayOf. docs/protocol.md describes the messages.
package netgame

import (
	"encoding/json"
	"math"

	"gridcade/games/conquer"
	"gridcade/internal/jsonobject"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
)

// The verbs that only this game has.
const (
	Start   wire.Verb = "START"
	Hold    wire.Verb = "HOLD"
	Release wire.Verb = "RELEASE"
	Claim   wire.Verb = "CLAIM"
	Deny    wire.Verb = "DENY"
)

// Game returns Deny and Conquer.
func Game() presence.Game {
	return presence.Game{
		Game: host.Game{
			ID: wire.FirstGame, TidyOptions: tidyOptions, TidySeatOptions: tidySeatOptions,
			FixedSeats: true, Moves: []wire.Verb{Hold, Release, Claim}, Refuse: refuse, NewRound: newRound,
			OldClient: &host.OldClient{NewDialect: newOldClient, Check: checkForOldClient, Suit: suitOldClient},
		},
		Begins:  Start,
		NewPlay: func(p *presence.Presence) presence.Play { return NewPlay(p) },
	}
}

// tidySeatOptions keeps nothing, since a seat has no options of its own.
func tidySeatOptions(data json.RawMessage) (json.RawMessage, error) {
	_, err := jsonobject.Read(data, struct{}{}, jsonobject.Option)
	return json.RawMessage("{}"), err
}

// refuse answers a move that is made outside a round.
func refuse(move wire.Message) ([]wire.Message, error) {
	fields := move.Fields()
	box := readBox(fields)
	if err := fields.End(); err != nil || move.Verb == Release {
		return nil, err
	}
	return []wire.Message{about(Deny, box)}, nil
}

func about(verb wire.Verb, box conquer.Box) wire.Message { return verb.With(box.Row, box.Col) }

func deed(verb wire.Verb, box conquer.Box, player conquer.Player) wire.Message {
	return verb.With(box.Row, box.Col, int(player))
}

// readBox takes a box that is off the board too, which is a mistake but no nonsense.
func readBox(fields *wire.Fields) conquer.Box {
	return conquer.Box{Row: fields.Number(math.MinInt32, math.MaxInt32), Col: fields.Number(math.MinInt32, math.MaxInt32)}
}

func readPlayer(fields *wire.Fields) conquer.Player {
	return conquer.Player(fields.Number(0, conquer.MaxPlayers-1))
}
