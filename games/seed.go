package games

import (
	"math/bits"
	"math/rand/v2"
	"strconv"

	"gridcade/internal/phrase"
)

// Seed decides everything that is left to chance in a game.
type Seed uint64

// UnmarshalJSON accepts any 64-bit integer, whether written signed or unsigned.
func (s *Seed) UnmarshalJSON(data []byte) error {
	if unsigned, err := strconv.ParseUint(string(data), 10, 64); err == nil {
		*s = Seed(unsigned)
		return nil
	}
	signed, err := strconv.ParseInt(string(data), 10, 64)
	if err != nil {
		return phrase.Errorf("seed %.40s is not a 64-bit whole number", data)
	}
	*s = Seed(signed)
	return nil
}

// Dice is a game's own source of chance. It uses only the PCG's raw output,
// since rand.Rand's derived values may change with Go and replays must not.
type Dice struct {
	source rand.PCG
}

// Dice returns the sequence of rolls that belongs to the seed.
func (s Seed) Dice() Dice {
	const stream = 0x6772696463616465 // "gridcade"
	return Dice{source: *rand.NewPCG(uint64(s), stream)}
}

// Below rolls a number from 0 to n-1.
func (d *Dice) Below(n int) int {
	roll, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(roll)
}

// Between rolls a number from low to high, both included.
func (d *Dice) Between(low, high int) int {
	return low + d.Below(high-low+1)
}
