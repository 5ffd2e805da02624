package scene

// slipSeconds is how long a snake takes to glide to where a late input has put it.
const slipSeconds = 0.16

// slip is how far a snake is drawn from its track, while it glides there from
// where it was before a correction.
type slip struct {
	offsets []spinePoint // for every half face from the head on
	left    float64      // from 1 down to 0
}

// applyTo moves a point that is so many faces behind the head.
func (s *slip) applyTo(p spinePoint, behind float64) spinePoint {
	if s.left <= 0 {
		return p
	}
	last := len(s.offsets) - 1
	place := clamp(2*behind, 0, float64(last))
	i, share := int(place), ramp(0, 1, s.left)
	offset := s.offsets[i].mix(s.offsets[min(i+1, last)], place-float64(i))
	return spinePoint{p.at.Along(offset.at, share), p.up.Along(offset.up, share)}
}

// sample appends the points of a snake as it is drawn, one for every half face.
func (t *track) sample(points []spinePoint) []spinePoint {
	for place := t.head; place <= max(t.tail, t.head)+0.5; place += 0.5 {
		points = append(points, t.at(place))
	}
	return points
}

// slipFrom starts a glide from the points of an earlier sample.
func (t *track) slipFrom(earlier []spinePoint) {
	t.slip = slip{offsets: t.slip.offsets[:0]}
	for i, was := range earlier {
		now := t.at(t.head + float64(i)/2)
		t.slip.offsets = append(t.slip.offsets, spinePoint{was.at.Sub(now.at), was.up.Sub(now.up)})
	}
	t.slip.left = 1
}
