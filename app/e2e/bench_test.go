//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
	"gridcade/storage"
)

// figures reports each figure also as a ratio to that of a yardstick, which is
// the sub-benchmark of that name and runs first.
type figures struct {
	yardstick string
	measured  map[string]float64
}

func beside(yardstick string) figures { return figures{yardstick, map[string]float64{}} }

func (f figures) report(b *testing.B, value float64, what, unit string) {
	b.ReportMetric(0, "ns/op") // how long the measuring took is of no interest
	b.ReportMetric(value, what+"-"+unit)
	if filepath.Base(b.Name()) == f.yardstick {
		f.measured[what] = value
	} else if base, ok := f.measured[what]; ok {
		b.ReportMetric(value/base, what+"/"+f.yardstick)
	}
}

// subject is a program, and the keys that bring it to the state to be measured.
type subject struct {
	name string
	open func(*player)
	keys []desktop.Key
}

func arcade(args ...string) func(*player) { return func(p *player) { p.start(args...) } }

func openEmpty(p *player) { p.open(emptyWindow(p.tb)) }

func openQuadrapassel(p *player) {
	p.tb.Setenv("PATH", os.Getenv("PATH")+":/usr/games")
	path, err := exec.LookPath("quadrapassel")
	if err != nil {
		desktop.Unavailable(p.tb, "%v", err)
	}
	p.open(path)
}

// playQuadrapassel clicks Play, at the bottom right. Any key before that crashes it.
func playQuadrapassel(p *player) {
	openQuadrapassel(p)
	p.settle()
	p.MoveMouse(p.Bounds().Max.Sub(image.Pt(100, 75)))
	before := p.Picture(p.Bounds())
	p.MouseDown(desktop.LeftButton)
	p.MouseUp(desktop.LeftButton)
	p.Await("an empty board", func() bool { return p.Change(before) > 0.2 })
}

// each measures the subjects one after another, each alone on a desktop. They
// have run before, so that their caches are as a player's would be.
func each(b *testing.B, subjects []subject, measure func(*testing.B, *player, subject)) {
	for _, s := range subjects {
		b.Run(s.name, func(b *testing.B) {
			p := newPlayer(b)
			s.open(p)
			p.Close()
			for b.Loop() {
				measure(b, p, s)
			}
		})
	}
}

func (s subject) prepare(p *player) {
	s.open(p)
	for _, key := range s.keys {
		p.Frames(20)
		p.Press(key)
	}
	time.Sleep(time.Second)
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// compareStartUps reports each subject's median time from being run to its first
// picture, and its ratio to the first subject's. They start in turns, so that a
// change in the machine's speed falls on all alike.
func compareStartUps(b *testing.B, subjects []subject) {
	players, times := make([]*player, len(subjects)), make([][]time.Duration, len(subjects))
	for i := range players {
		players[i] = newPlayer(b)
	}
	round := func() {
		for i, p := range players {
			subjects[i].open(p)
			times[i] = append(times[i], p.StartUp)
			p.Close()
		}
	}
	round() // fills the caches
	clear(times)
	for b.Loop() {
		for range 21 {
			round()
		}
	}
	b.ReportMetric(0, "ns/op")
	for i, s := range subjects {
		median := milliseconds(desktop.Median(times[i]))
		b.ReportMetric(median, s.name+"-ms")
		if i > 0 {
			b.ReportMetric(median/milliseconds(desktop.Median(times[0])), s.name+"/"+subjects[0].name)
		}
	}
}

func BenchmarkStartUp(b *testing.B) {
	compareStartUps(b, []subject{
		{name: "quadrapassel", open: openQuadrapassel},
		{name: "empty", open: openEmpty},
		{name: "tetris", open: arcade("tetris")},
		{name: "launcher", open: arcade()},
	})
}

// BenchmarkStartUpWithResults opens the launcher, which shows each game's best score.
func BenchmarkStartUpWithResults(b *testing.B) {
	var subjects []subject
	for _, count := range []int{10, 100_000} {
		subjects = append(subjects, subject{name: fmt.Sprint(count, "results"), open: func(p *player) {
			if p.Window == nil {
				p.addResults(count)
			}
			p.start()
		}})
	}
	compareStartUps(b, subjects)
}

// addResults stores them as a few large matches, since each call waits for the disk.
func (p *player) addResults(count int) {
	const batch = 5000
	table := storage.Table{Game: "tetris", Name: "classic", Ranking: storage.HighScore, Size: 10}
	for ; count > 0; count -= batch {
		results := make([]storage.Result, min(count, batch))
		for i := range results {
			results[i] = storage.Result{Name: "ANN", Score: float64(count - i), Level: 1, Ranked: true, At: time.Now()}
		}
		must(p.tb, p.store.AddMatch(table, fmt.Sprint(count), results))
	}
}

// BenchmarkTetrisInPlay watches a piece fall, then times Left and Right.
func BenchmarkTetrisInPlay(b *testing.B) {
	f := beside("quadrapassel")
	each(b, []subject{
		{"quadrapassel", playQuadrapassel, nil},
		{"empty", openEmpty, nil},
		{"tetris", arcade("tetris"), []desktop.Key{"x", "Enter"}},
	}, func(b *testing.B, p *player, s subject) {
		s.prepare(p)
		f.report(b, p.Load(6*time.Second), "cpu", "%")
		f.report(b, float64(p.Resident())/(1<<20), "memory", "MB")
		f.report(b, milliseconds(p.Latency(61, "Left", "Right")), "key", "ms")
		p.Close()
	})
}

// BenchmarkIdle gives the share of one core that a window uses when nothing happens.
func BenchmarkIdle(b *testing.B) {
	f := beside("empty")
	hidden := func(game string) func(*player) {
		return func(p *player) {
			p.start(game)
			p.Minimize()
		}
	}
	each(b, []subject{
		{"empty", openEmpty, nil},
		{"launcher", arcade(), nil},
		{"tetris-menu", arcade("tetris"), []desktop.Key{"x"}},
		{"snake-form", arcade("snake"), nil},
		{"conquer-menu", arcade("conquer"), nil},
		{"tetris-paused", arcade("tetris"), []desktop.Key{"x", "Enter", "Space"}},
		{"snake-paused", arcade("snake"), []desktop.Key{"Enter", "Space"}},
		{"overflow-paused", arcade("overflow"), []desktop.Key{"Enter", "x", "x", "x", "x", "p", "x", "x", "x"}},
		{"overflow-hidden", hidden("overflow"), nil},
	}, func(b *testing.B, p *player, s subject) {
		s.prepare(p)
		f.report(b, p.Load(4*time.Second), "cpu", "%")
		p.Close()
	})
}
