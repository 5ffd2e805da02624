package games

import (
	"slices"

	"gridcade/internal/phrase"
)

// Pace is the option by which a snake game is made easier, for children.
type Pace uint8

// The paces. Options that name none have the normal one.
const (
	Normal Pace = iota
	Gentle
)

var paceNames = []string{Normal: "normal", Gentle: "gentle"}

func (p Pace) String() string { return paceNames[p] }

// MarshalText writes the pace as its name.
func (p Pace) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a pace's name.
func (p *Pace) UnmarshalText(name []byte) error {
	pace := slices.Index(paceNames, string(name))
	if pace < 0 {
		return phrase.Errorf("pace %.40q is unknown: it must be %s or %s", name, Normal, Gentle)
	}
	*p = Pace(pace)
	return nil
}
