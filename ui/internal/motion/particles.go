package motion

import (
	"iter"
	"slices"
)

// Particles is a set of short-lived things, such as sparks or flooding tiles,
// each of which goes when its tween ends. The zero Particles is empty.
type Particles[T any] struct{ live []particle[T] }

type particle[T any] struct {
	value T
	tween Tween
}

// Add starts a particle.
func (p *Particles[T]) Add(value T, tween Tween) {
	p.dropEnded()
	p.live = append(p.live, particle[T]{value, tween})
}

// Clear ends them all.
func (p *Particles[T]) Clear() { p.live = p.live[:0] }

// All yields each living particle and its progress, the oldest first.
func (p *Particles[T]) All() iter.Seq2[T, float64] {
	return func(yield func(T, float64) bool) {
		p.dropEnded()
		for _, one := range p.live {
			if !yield(one.value, one.tween.Progress()) {
				return
			}
		}
	}
}

func (p *Particles[T]) dropEnded() {
	p.live = slices.DeleteFunc(p.live, func(one particle[T]) bool { return !one.tween.Running() })
}
