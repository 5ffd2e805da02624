package seats

import (
	"slices"
	"testing"

	"gridcade/ui/internal/stencil"
)

func TestEachSeatHasAMarkOfItsOwn(t *testing.T) {
	var seen []stencil.Stencil
	for seat, mark := range marks {
		s := stencil.New(32, mark)
		if len(s) < 50 || slices.ContainsFunc(seen, func(other stencil.Stencil) bool { return slices.Equal(s, other) }) {
			t.Errorf("the mark of seat %d is too small, or another's", seat)
		}
		seen = append(seen, s)
	}
}
