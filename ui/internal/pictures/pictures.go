// Package pictures makes the rasters that the arcade paints, and frees them.
//
// Fyne keeps every widget that it has drawn, and its textures, for at least a
// minute after they leave the window, and has no call to drop them. A screen's
// pictures take megabytes, so the shell frees those itself.
package pictures

import (
	"image"
	"weak"

	"fyne.io/fyne/v2/canvas"
)

// painted lists the pictures that hold pixels, in the order of their first
// painting. A process has one window, and paints on one goroutine.
var painted []weak.Pointer[picture]

type picture struct {
	raster *canvas.Raster
	frame  *image.RGBA // nil if the generator has its own
	listed bool
}

// New makes a picture that paints into a frame of its own, in device pixels.
func New(paint func(*image.RGBA)) *canvas.Raster {
	p := &picture{}
	return p.generatedBy(func(width, height int) image.Image {
		if size := image.Pt(max(0, width), max(0, height)); p.frame == nil || p.frame.Rect.Size() != size {
			p.frame = image.NewRGBA(image.Rectangle{Max: size})
		}
		if !p.frame.Rect.Empty() {
			paint(p.frame)
		}
		return p.frame
	})
}

// NewRaster is canvas.NewRaster for a generator that brings its own frame. Only
// the texture is freed here.
func NewRaster(generate func(width, height int) image.Image) *canvas.Raster {
	return new(picture).generatedBy(generate)
}

func (p *picture) generatedBy(generate func(width, height int) image.Image) *canvas.Raster {
	p.raster = canvas.NewRaster(func(width, height int) image.Image {
		if !p.listed {
			p.listed, painted = true, append(painted, weak.Make(p))
		}
		return generate(width, height)
	})
	p.raster.ScaleMode = canvas.ImageScalePixels
	return p.raster
}

// PaintAhead paints pictures for their first drawing, which paints anew only if it needs another size.
func PaintAhead(rasters []*canvas.Raster) {
	for _, raster := range rasters {
		generate, size := raster.Generator, raster.Size()
		ready := generate(int(size.Width+0.5), int(size.Height+0.5))
		raster.Generator = func(width, height int) image.Image {
			if raster.Generator = generate; ready.Bounds().Size() == image.Pt(width, height) {
				return ready
			}
			return generate(width, height)
		}
	}
}

// Mark is a moment in the life of the window.
type Mark int

// Start comes before every picture.
const Start Mark = 0

// Now returns the present moment.
func Now() Mark { return Mark(len(painted)) }

// FreeSince frees the pictures that were first painted after a moment. One that
// is still showing is painted again, into a new frame.
func FreeSince(mark Mark) {
	mark = min(mark, Now())
	for _, pointer := range painted[mark:] {
		if p := pointer.Value(); p != nil {
			p.frame, p.listed = nil, false
			p.raster.Refresh() // which makes Fyne delete the texture
		}
	}
	giveMemoryBack(mark < Now())
	painted = painted[:mark]
}
