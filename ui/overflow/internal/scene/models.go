package scene

import (
	"math"
	"slices"
	"sync"

	"gridcade/games/overflow"
	"gridcade/ui/render3d"
)

// model is how one kind of item looks. Its shapes stand along z, about 1 in radius.
type model struct {
	fine, coarse, tiny render3d.Shape
	spark, tinySpark   render3d.Shape
	halo               *render3d.Texture // on the ground beneath it
}

var models = [...]func() *model{
	overflow.Fruit:   sync.OnceValue(apple),
	overflow.Pill:    sync.OnceValue(capsule),
	overflow.Booster: sync.OnceValue(bolt),
	overflow.Shield:  sync.OnceValue(buckler),
}

func newModel(fine, coarse render3d.Shape, paint *render3d.Paint, glow uint32) *model {
	bright := glossy(render3d.Hex(glow).Shaded(1.3))
	return &model{
		fine: fine, coarse: coarse, tiny: render3d.Ball(4, paint), spark: render3d.Ball(8, bright), tinySpark: render3d.Ball(4, bright),
		halo: roundDecal(func(radius float64) color {
			shadow := shadowInk.Faded(0.5 * ramp(0.7, 0.15, radius))
			return shadow.Mix(render3d.Hex(glow), 0.8*ramp(0.16, 0.04, math.Abs(radius-0.82)))
		}),
	}
}

func apple() *model {
	peel := glossy(render3d.Hex(0xff2b36))
	outline := []render3d.Contour{
		{Z: -0.78},
		{Radius: 0.36, Z: -0.88},
		{Radius: 0.7, Z: -0.64},
		{Radius: 0.94, Z: -0.2},
		{Radius: 1, Z: 0.22},
		{Radius: 0.86, Z: 0.62},
		{Radius: 0.55, Z: 0.84},
		{Radius: 0.24, Z: 0.8},
		{Z: 0.62},
	}
	leaf, stalk := glossy(render3d.Hex(0x62e03c)), glossy(render3d.Hex(0x7a4a24))
	leafAxes, leafAt := scaled(render3d.Facing(vec{X: 1, Z: 0.55}, vec{Y: 1, Z: 1}), 0.26, 0.08, 0.46), vec{X: 0.44, Z: 1.1}
	fine := render3d.Lathe(outline, 20, peel).
		With(render3d.Ball(8, leaf), leafAxes, leafAt).
		With(render3d.Ball(6, stalk), stretched(0.09, 0.09, 0.38), vec{Z: 0.92})
	coarse := render3d.Lathe([]render3d.Contour{outline[0], {Radius: 0.6, Z: -0.8}, {Radius: 1.02, Z: 0.05}, {Radius: 0.72, Z: 0.8}, {Z: 0.75}}, 8, peel).
		With(render3d.Ball(4, leaf), leafAxes, leafAt)
	return newModel(fine, coarse, peel, 0xffe9b8)
}

func capsule() *model {
	blue, pale := glossy(render3d.Hex(0x1e8cff)), glossy(white.Shaded(1.1))
	build := func(sides int) render3d.Shape {
		half := []render3d.Contour{{Radius: 0.52}}
		for i := range sides/4 + 1 {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
			half = append(half, render3d.Contour{Radius: 0.52 * cos, Z: 0.6 + 0.52*sin})
		}
		half[len(half)-1].Radius = 0
		slant := vec{X: 0.7, Z: 0.7}
		return render3d.Shape{}.
			With(render3d.Lathe(half, sides, blue), render3d.Facing(slant, zenith), vec{}).
			With(render3d.Lathe(half, sides, pale), render3d.Facing(slant.Scale(-1), zenith), vec{})
	}
	return newModel(build(16), build(8), blue, 0x9fd4ff)
}

func bolt() *model {
	gold := glossy(render3d.Hex(0xffe12b))
	outline := []vec{{X: -0.42, Z: -1.3}, {X: 0.8, Z: 0.3}, {X: 0.22, Z: 0.3}, {X: 0.42, Z: 1.3}, {X: -0.8, Z: -0.3}, {X: -0.22, Z: -0.3}}
	shape := badge(outline, 0.68, gold, glossy(render3d.Hex(0xff9a12)))
	return newModel(shape, shape, gold, 0xffe24a)
}

func buckler() *model {
	outline := []vec{{Z: -1.15}, {X: 0.5, Z: -0.78}, {X: 0.82, Z: -0.2}, {X: 0.92, Z: 0.75}, {X: 0.42, Z: 0.84}, {Z: 1.08}}
	for _, p := range slices.Backward(outline[1 : len(outline)-1]) {
		outline = append(outline, vec{X: -p.X, Z: p.Z})
	}
	enamel, silver := glossy(render3d.Hex(0x12d9c4)), glossy(render3d.Hex(0xf0f4ff))
	shape := badge(outline, 0.76, enamel, silver).With(render3d.Ball(8, silver), stretched(0.25, 0.46, 0.25), vec{})
	return newModel(shape, shape, enamel, 0x7dfff0)
}

// badge returns a two-sided plate with a bevelled rim. Its outline runs
// anticlockwise about the origin in x and z, and its field is a share of that.
func badge(outline []vec, share float64, field, rim *render3d.Paint) render3d.Shape {
	front := vec{Y: -1}
	corner := func(p vec, scale, height, lean float64) render3d.Vertex {
		return render3d.Vertex{At: p.Scale(scale).Along(front, height), Normal: front.Along(p.Unit(), lean).Unit()}
	}
	var side render3d.Shape
	for i, p := range outline {
		q := outline[(i+1)%len(outline)]
		middle := corner(vec{}, 0, 0.34, 0)
		side = side.Quad(corner(p, 1, 0, 1.4), corner(q, 1, 0, 1.4), corner(q, share, 0.22, 0.3), corner(p, share, 0.22, 0.3), rim).
			Quad(corner(p, share, 0.22, 0.5), corner(q, share, 0.22, 0.5), middle, middle, field)
	}
	// The back is the front mirrored, so its corners run the other way.
	for _, t := range (render3d.Shape{}).With(side, stretched(1, -1, 1), vec{}) {
		for _, v := range []*render3d.Vertex{&t.A, &t.B, &t.C} {
			v.Normal = v.Normal.Scale(-1)
		}
		side = append(side, render3d.Triangle{A: t.A, B: t.C, C: t.B, Paint: t.Paint})
	}
	return side
}
