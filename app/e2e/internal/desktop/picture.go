//go:build linux

package desktop

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

const (
	pixelBytes = 4 // blue, green, red, and one unused
	rowStep    = 4 // a quick look skips rows, and still sees anything that a game draws
)

// framebuffer is the X server's own memory of the screen, so looking costs the server nothing.
type framebuffer []byte

func mapFramebuffer(tb testing.TB, path string) framebuffer {
	file, err := os.Open(path)
	must(tb, err)
	defer file.Close()
	info, err := file.Stat()
	must(tb, err)
	dump, err := unix.Mmap(int(file.Fd()), 0, int(info.Size()), unix.PROT_READ, unix.MAP_SHARED)
	must(tb, err)
	tb.Cleanup(func() { must(tb, unix.Munmap(dump)) })
	return dump[len(dump)-Screen.Dx()*Screen.Dy()*pixelBytes:] // after a header and a colour map
}

func (f framebuffer) row(area image.Rectangle, y int) []byte {
	return f[(y*Screen.Dx()+area.Min.X)*pixelBytes:][:area.Dx()*pixelBytes]
}

// glance returns a number that changes when the picture does.
func (f framebuffer) glance(area image.Rectangle) (sum uint32) {
	for y := area.Min.Y; y < area.Max.Y; y += rowStep {
		sum = crc32.Update(sum, crc32.IEEETable, f.row(area, y))
	}
	return sum
}

// hasDetail reports whether there is more to see than a plain window on a plain screen.
func (f framebuffer) hasDetail(area image.Rectangle) bool {
	var last uint32
	colors := map[uint32]bool{}
	for y := area.Min.Y; y < area.Max.Y && len(colors) < 2; y += rowStep {
		for row := f.row(area, y); len(row) > 0; row = row[pixelBytes:] {
			if pixel := binary.LittleEndian.Uint32(row) & 0xFFFFFF; pixel != 0 && pixel != last {
				last, colors[pixel] = pixel, true
			}
		}
	}
	return len(colors) >= 2
}

// Picture is a copy of part of the screen, in the screen's coordinates.
type Picture struct{ *image.RGBA }

// Picture returns what shows in an area.
func (d *Desktop) Picture(area image.Rectangle) Picture {
	area = area.Intersect(Screen)
	picture := image.NewRGBA(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := d.pixels.row(area, y), picture.Pix[picture.PixOffset(area.Min.X, y):]
		for i := 0; i < len(from); i += pixelBytes {
			to[i], to[i+1], to[i+2], to[i+3] = from[i+2], from[i+1], from[i], 0xFF
		}
	}
	return Picture{picture}
}

// Share returns how much of the picture, from 0 to 1, passes a test.
func (p Picture) Share(passes func(at image.Point, pixel color.RGBA) bool) float64 {
	passed, all := 0, 0
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y += rowStep {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if all++; passes(image.Pt(x, y), p.RGBAAt(x, y)) {
				passed++
			}
		}
	}
	return float64(passed) / float64(all)
}

// Change returns how much of an earlier picture, from 0 to 1, now looks different.
func (d *Desktop) Change(earlier Picture) float64 {
	return d.Picture(earlier.Rect).Share(func(at image.Point, pixel color.RGBA) bool { return pixel != earlier.RGBAAt(at.X, at.Y) })
}

// Centre returns the middle of an area.
func Centre(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }

// Around returns the square that reaches a distance from a point.
func Around(at image.Point, reach int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at}.Inset(-reach)
}

func (w *Window) reportFailure() {
	if !w.tb.Failed() {
		return
	}
	file, err := os.Create(filepath.Join(w.tb.ArtifactDir(), fmt.Sprintf("%d.png", w.cmd.Process.Pid)))
	must(w.tb, err)
	defer file.Close()
	must(w.tb, png.Encode(file, w.Picture(Screen)))
	w.tb.Logf("go test -artifacts keeps a screenshot. The log of %v:\n%s", w.cmd.Args, w.Log())
}
