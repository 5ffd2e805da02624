//go:build linux

package e2e

import (
	"image"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
)

// followSnake starts a game in which the camera follows, so that every frame differs from the last.
func followSnake(open func(*player)) subject {
	return subject{"following", open, []desktop.Key{"Enter", "x", "x", "Space"}}
}

const overflowCountdown = 3 * time.Second

func BenchmarkOverflowFrames(b *testing.B) {
	each(b, []subject{followSnake(arcade("overflow"))}, func(b *testing.B, p *player, s subject) {
		s.prepare(p)
		time.Sleep(overflowCountdown)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(p.FrameRate(5*time.Second), "frames/s")
		b.ReportMetric(p.Load(2*time.Second), "cpu-%")
		p.Close()
	})
}

// BenchmarkOverflowFullScreen counts frames at 1920×1080, in turns with a bare raster's.
func BenchmarkOverflowFullScreen(b *testing.B) {
	usual := desktop.Screen
	desktop.Screen = image.Rect(0, 0, 1920, 1080)
	b.Cleanup(func() { desktop.Screen = usual })
	desk := desktop.New(b)

	frameRate := func(s subject, wait time.Duration) float64 {
		p := newPlayerAt(b, desk)
		s.prepare(p)
		defer p.Close()
		time.Sleep(wait)
		return p.FrameRateIn(desktop.Around(desktop.Centre(desktop.Screen), 100), 5*time.Second)
	}
	fullScreen := func(args ...string) func(*player) {
		return func(p *player) {
			p.open(args...)
			p.ToggleFullScreen()
			p.Await("full screen", func() bool { return p.Bounds() == desktop.Screen })
		}
	}
	bare, game := subject{open: fullScreen(bareRaster(b))}, followSnake(fullScreen(gridcade(b), "overflow"))
	var bareRates, gameRates, ratios []float64
	for b.Loop() {
		for range 3 {
			bareRate, gameRate := frameRate(bare, 0), frameRate(game, overflowCountdown)
			bareRates, gameRates, ratios = append(bareRates, bareRate), append(gameRates, gameRate), append(ratios, gameRate/bareRate)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(desktop.Median(bareRates), "bare-frames/s")
	b.ReportMetric(desktop.Median(gameRates), "overflow-frames/s")
	b.ReportMetric(desktop.Median(ratios), "overflow/bare")
}
