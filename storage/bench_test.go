package storage

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"
)

// addManyResults adds count results in one transaction, half in classic and half in snake
// under 50 names. They arrive in key order, as bbolt splits no page before the commit.
func addManyResults(b tester, s *Store, count int) {
	names := make([]string, min(50, count/2))
	for i := range names {
		names[i] = fmt.Sprint("Player ", i)
	}
	slices.SortFunc(names, func(x, y string) int {
		return bytes.Compare(storedTable{}.playerKey(x), storedTable{}.playerKey(y))
	})
	tables := []Table{classic, snake}
	slices.SortFunc(tables, func(x, y Table) int { return bytes.Compare(tableKey(x), tableKey(y)) })
	check(b, s.PutSetting("theme", []byte(`"dark"`)))
	check(b, s.writeAndBackUp(func(t *txn) {
		for _, table := range tables {
			for i := range count / 2 {
				result := scored(names[i*len(names)/(count/2)], float64(count-i))
				t.insert(t.countGame(table, result.Ticks), Row{Result: result})
			}
		}
	}))
}

func BenchmarkStore(b *testing.B) {
	replay := bytes.Repeat([]byte(`[120, "+left"],`), 1000)
	for _, count := range []int{10, 100_000} {
		s := New(b.TempDir(), nil)
		addManyResults(b, s, count)
		run := func(name string, call func()) {
			b.Run(fmt.Sprintf("%s/results=%d", name, count), func(b *testing.B) {
				for b.Loop() {
					call()
				}
			})
		}
		run("Settings", func() { must(s.Settings())(b) })
		run("Top", func() { must(s.Top(classic))(b) })
		run("Totals", func() { must(s.Totals(classic))(b) })
		run("Standing", func() { must(s.Standing(snake, "Player 3"))(b) })
		run("History", func() { must(s.History(classic, 5))(b) })
		run("SaveGame", func() { check(b, s.SaveGame("tetris", replay)) })
		run("AddAndBackUp", func() { must(s.Add(classic, scored("Ann", 1), replay))(b) })
	}
}

// BenchmarkDurableResult adds to a small and to a large store in turns, until each result is on the disk.
func BenchmarkDurableResult(b *testing.B) {
	replay := bytes.Repeat([]byte(`[120, "+left"],`), 1000)
	stores, times := [2]*Store{}, [2][]time.Duration{}
	for i, count := range []int{10, 100_000} {
		stores[i] = New(b.TempDir(), nil)
		addManyResults(b, stores[i], count)
		stores[i].DeferBackups()
	}
	for b.Loop() {
		for i, s := range stores {
			began := time.Now()
			must(s.Add(snake, scored("Ann", float64(len(times[i]))), replay))(b)
			times[i] = append(times[i], time.Since(began))
			s.BackUp()
		}
	}
	median := func(times []time.Duration) float64 {
		return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
	}
	b.ReportMetric(median(times[0]), "small-ms")
	b.ReportMetric(median(times[1]), "large-ms")
	b.ReportMetric(median(times[1])/median(times[0]), "ratio")
}
