// Package voxel is Snake Arena on the worlds of Snake Overflow.
package voxel

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/games/overflow/worlds"
	"gridcade/internal/arena"
	"gridcade/internal/arena/bot"
	"gridcade/internal/match"
	"gridcade/internal/phrase"
)

// The steps that a lobby offers, in ticks.
const (
	SlowStep   = 14
	NormalStep = 10
	FastStep   = 7
)

// maxNameBytes is the longest that a file's name can be: 255 characters of up to
// three bytes.
const maxNameBytes = 3 * 255

// Options are the options of a match. The map is named as in the solo game.
type Options struct {
	arena.Timing
	Map       string `json:"map"`
	MapSHA256 string `json:"map_sha256,omitempty"`
}

// Defaults fills in the options that are left out.
var Defaults = Options{Timing: arena.Timing{Step: NormalStep, Seconds: arena.DefaultSeconds}, Map: "fourcourt"}

// Check implements match.Options. Whether the map is there shows when a round starts.
func (o Options) Check() error {
	if len(o.Map) > maxNameBytes {
		return phrase.Errorf("map %.40q… is too long to be a map's name", o.Map)
	}
	if sum, err := hex.DecodeString(o.MapSHA256); err != nil || len(sum) != 0 && len(sum) != sha256.Size {
		return phrase.Errorf("map_sha256 %.70q is not %d hexadecimal digits", o.MapSHA256, 2*sha256.Size)
	}
	return o.Timing.Check()
}

// BuiltIn reports whether the map is one that every copy of the game has.
func (o Options) BuiltIn() bool { return o.MapSHA256 == "" && slices.Contains(worlds.Names(), o.Map) }

// CheckForNetwork says why a match with these options cannot have guests, if so.
func CheckForNetwork(options json.RawMessage) error {
	o, err := match.ReadOptions(options, Defaults)
	if err == nil && !o.BuiltIn() {
		return phrase.Errorf("a match over the network needs a built-in map, and %.60q is not one", o.Map)
	}
	return err
}

// Rules describes the matches of Snake Overflow on the maps of a library. Their
// engine is an *arena.Game.
func Rules(maps *library.Library) *match.Rules {
	var cache worldCache
	return match.Definition[Options, arena.SeatOptions]{
		ID:       overflow.ID,
		Actions:  overflow.Rules(maps).Actions,
		Defaults: Defaults,
		Bots:     match.Bots{New: bot.New},
		New: func(seed games.Seed, o Options, seats []arena.SeatOptions) (match.Engine, error) {
			m, err := maps.Find(o.Map, o.MapSHA256, nil)
			if err != nil {
				return nil, err
			}
			return arena.New(cache.world(m.Terrain), o.Timing, len(seats), seed)
		},
	}.Rules()
}
