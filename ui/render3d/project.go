package render3d

// figure is a parallelogram or a triangle on its way to being a polygon.
type figure struct {
	toScreen transform
	corners  [4]Vec // a triangle has its last one twice
	count    int32
	lens     *lens

	// What outline finds. Each is a value's change across, its change down and its origin.
	nearness Vec
	// Times nearness, these run from 0 at the first corner to 1 at the second and at the last.
	towardsSecond, towardsLast Vec
	_                          float64 // room for a whole vector at the last of them
	clipped                    bool
}

func (goLoops) outline(p *polygon, f *figure) bool {
	// Each corner is transformed by itself, so that it lands on exactly the same
	// place for each figure that shares it.
	var corners [len(f.corners)]Vec
	for i := range f.count {
		corners[i] = f.toScreen.point(f.corners[i])
	}
	first := corners[0]
	u, v := corners[1].Sub(first), corners[f.count-1].Sub(first)
	normal := u.Cross(v)
	volume := normal.Dot(first)
	if facing := volume < 0; !facing {
		return false
	}
	scale := 1 / volume
	f.nearness, f.towardsSecond, f.towardsLast = normal.Scale(scale), v.Cross(first).Scale(scale), first.Cross(u).Scale(scale)
	f.clipped = p.setCorners(corners[:f.count])
	p.findBox(f.lens)
	return !p.empty()
}

// projector is one worker's means of making polygons.
type projector struct {
	loops loops
	frame *frame
	figure
}

// project makes a batch's polygons, unless another worker has.
func (r *projector) project(b *batch) {
	b.projection.do(func() {
		b.box, b.end = emptyBox, b.first
		r.lens, r.toScreen, r.count = &r.frame.lens, r.frame.toScreen, 4
		switch {
		case b.chunk != nil:
			r.addChunk(b)
		case b.object != nil:
			r.addTriangles(b)
		default:
			for _, decal := range b.decals {
				r.addPanel(b, &panel{decal, 1, 1})
			}
		}
	})
}

// add adds the figure to a batch, and returns its polygon, unless it cannot show.
func (r *projector) add(b *batch) *polygon {
	p := &r.frame.polygons[b.end]
	if !r.loops.outline(p, &r.figure) {
		return nil
	}
	b.box = b.union(p.box)
	b.end++
	return p
}

func (r *projector) addChunk(b *batch) {
	for i := range b.chunk.patches {
		if patch := &b.chunk.patches[i]; r.lens.camera.Eye.Dot(patch.normal) > patch.rearmost {
			for j := range patch.panels {
				r.addPanel(b, &patch.panels[j])
			}
		}
	}
}

func (r *projector) addPanel(b *batch, f *panel) {
	if f.columns+f.rows > 2 {
		larger := f.overlapping(r.lens)
		larger.findCorners(&r.corners)
	} else {
		f.findCorners(&r.corners)
	}
	p := r.add(b)
	if p == nil {
		return
	}
	level := f.Texture.detail
	if !r.clipped {
		level = f.Texture.levelFor(p.thickness(f))
	}
	// The inset keeps rounding from wrapping a pixel at one edge round to the other.
	const inset = texCoordScale / 1024
	start := r.nearness.Scale(inset)
	p.setValues(r.nearness,
		start.Along(r.towardsSecond, f.columns*texCoordScale-2*inset),
		start.Along(r.towardsLast, f.rows*texCoordScale-2*inset),
		f.Texture.texels[level], 1<<level)
}

func (r *projector) addTriangles(b *batch) {
	o := b.object
	axes := Basis{o.Axes.X.Scale(o.Scale), o.Axes.Y.Scale(o.Scale), o.Axes.Z.Scale(o.Scale)}
	r.toScreen, r.count = transform{r.toScreen.after(&axes), r.toScreen.point(o.At)}, 3

	// These take a normal to its place on a paint's ball, from the middle.
	const middle = texCoordScale / 2
	toView := r.lens.toView.after(&o.Axes)
	camera := toView.transposed()
	right, up := camera.X.Scale(ballShare*middle), camera.Y.Scale(ballShare*middle)
	for i := range b.triangles {
		t := &b.triangles[i]
		r.corners[0], r.corners[1], r.corners[2], r.corners[3] = t.A.At, t.B.At, t.C.At, t.C.At
		if p := r.add(b); p != nil {
			toB, toC := t.B.Normal.Sub(t.A.Normal), t.C.Normal.Sub(t.A.Normal)
			p.setValues(r.nearness,
				r.nearness.Scale(middle+t.A.Normal.Dot(right)).Along(r.towardsSecond, toB.Dot(right)).Along(r.towardsLast, toC.Dot(right)),
				r.nearness.Scale(middle+t.A.Normal.Dot(up)).Along(r.towardsSecond, toB.Dot(up)).Along(r.towardsLast, toC.Dot(up)),
				&t.Paint.ball.texels[0], t.Paint.ball.side-1)
		}
	}
}
