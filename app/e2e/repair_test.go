//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestADamagedStoreIsRestoredAndSaidSoAtTheStart(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string]func(path string) error{
		"missing":   os.Remove,
		"cut short": func(path string) error { return os.Truncate(path, 5000) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.addResults(3)
			p.start()
			p.settle()
			usual := p.Picture(p.Bounds())
			p.Close()

			must(t, damage(filepath.Join(p.data, "gridcade.db")))
			p.start()
			p.Await("a banner over the launcher", func() bool { return p.Change(usual) > 0.05 })
			if p.Close(); len(p.scores()) != 3 {
				t.Errorf("the scores are %+v, want the three from the backup", p.scores())
			}
		})
	}
}
