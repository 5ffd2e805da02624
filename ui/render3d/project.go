package render3d

// setPanel makes p the picture of a panel, and reports whether any of it may show.
func (p *polygon) setPanel(whole *panel, l *lens) bool {
	f := &whole.Face
	if whole.columns+whole.rows > 2 {
		larger := whole.overlapping(l)
		f = &larger
	}
	// Each corner is transformed by itself, so that it lands on exactly the same
	// place for each face that shares it.
	t, second := &l.toScreen, f.Origin.Add(f.U)
	a, b, c, d := t.point(f.Origin), t.point(second), t.point(second.Add(f.V)), t.point(f.Origin.Add(f.V))
	u, v := b.Sub(a), d.Sub(a)
	normal := u.Cross(v)
	volume := normal.Dot(a)
	if turnedAway := volume >= 0; turnedAway || !p.setOutline([]Vec{a, b, c, d}, l) {
		return false
	}
	level := f.Texture.detail
	if a.Z >= Near && b.Z >= Near && c.Z >= Near && d.Z >= Near {
		level = f.Texture.levelFor(p.thickness(whole))
	}
	// The inset keeps rounding from wrapping a pixel at one edge round to the other.
	const inset = texCoordScale / 1024
	scale := 1 / volume
	start := normal.Scale(inset * scale)
	p.setValues(normal.Scale(scale),
		start.Along(v.Cross(a), (whole.columns*texCoordScale-2*inset)*scale),
		start.Along(a.Cross(u), (whole.rows*texCoordScale-2*inset)*scale),
		f.Texture.levels[level])
	return true
}

// setTriangle does the same for a triangle, given the maps of its corners to
// the screen and of its normals to the camera's axes.
func (p *polygon) setTriangle(t *Triangle, toScreen *transform, toView *Basis, l *lens) bool {
	a, b, c := toScreen.point(t.A.At), toScreen.point(t.B.At), toScreen.point(t.C.At)
	u, v := b.Sub(a), c.Sub(a)
	normal := u.Cross(v)
	volume := normal.Dot(a)
	if turnedAway := volume >= 0; turnedAway || !p.setOutline([]Vec{a, b, c}, l) {
		return false
	}
	scale, towardsB, towardsC := 1/volume, v.Cross(a), a.Cross(u)
	spread := func(a, b, c float64) Vec {
		return normal.Scale(a+1/ballShare).Along(towardsB, b-a).Along(towardsC, c-a).Scale(ballShare * texCoordScale / 2 * scale)
	}
	na, nb, nc := toView.Apply(t.A.Normal), toView.Apply(t.B.Normal), toView.Apply(t.C.Normal)
	p.setValues(normal.Scale(scale), spread(na.X, nb.X, nc.X), spread(na.Y, nb.Y, nc.Y), t.Paint.ball)
	return true
}

// project makes a batch's polygons, unless another worker has.
func (f *frame) project(b *batch) {
	b.projection.do(func() {
		b.box, b.end = emptyBox, b.first
		switch {
		case b.chunk != nil:
			f.projectChunk(b)
		case b.object != nil:
			f.projectTriangles(b)
		default:
			for _, decal := range b.decals {
				f.projectPanel(b, &panel{decal, 1, 1})
			}
		}
	})
}

func (f *frame) projectChunk(b *batch) {
	for i := range b.chunk.patches {
		if patch := &b.chunk.patches[i]; f.camera.Eye.Dot(patch.normal) > patch.rearmost {
			for j := range patch.panels {
				f.projectPanel(b, &patch.panels[j])
			}
		}
	}
}

func (f *frame) projectPanel(b *batch, from *panel) {
	if p := &f.polygons[b.end]; p.setPanel(from, &f.lens) {
		b.keep(p)
	}
}

func (f *frame) projectTriangles(b *batch) {
	o := b.object
	axes := Basis{o.Axes.X.Scale(o.Scale), o.Axes.Y.Scale(o.Scale), o.Axes.Z.Scale(o.Scale)}
	toScreen := transform{f.toScreen.after(&axes), f.toScreen.point(o.At)}
	toView := f.toView.after(&o.Axes)
	for i := range b.triangles {
		if p := &f.polygons[b.end]; p.setTriangle(&b.triangles[i], &toScreen, &toView, &f.lens) {
			b.keep(p)
		}
	}
}

func (b *batch) keep(p *polygon) {
	b.box = b.union(p.box)
	b.end++
}
