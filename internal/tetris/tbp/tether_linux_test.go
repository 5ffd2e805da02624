package tbp

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestAProgramAndItsChildrenNeverOutliveGridcade(t *testing.T) {
	for name, role := range map[string]string{"when the round ends": "stubborn", "when it is killed": "gridcade"} {
		t.Run(name, func(t *testing.T) {
			path, pids := StandIn(t, role)
			end := begin(t, role, path)
			waitUntil(t, "both run", func() bool { return len(pids()) == 2 })
			end()
			for _, pid := range pids() {
				waitUntil(t, pid+" has gone", func() bool {
					stat, err := os.ReadFile("/proc/" + pid + "/stat")
					return err != nil || strings.Contains(string(stat), ") Z ")
				})
			}
		})
	}
}

func begin(t *testing.T, role, path string) (end func()) {
	t.Helper()
	if role == "stubborn" {
		p, err := launch(path)
		if err != nil {
			t.Fatal(err)
		}
		return p.end
	}
	gridcade := exec.Command(path)
	if err := gridcade.Start(); err != nil {
		t.Fatal(err)
	}
	return func() {
		_ = gridcade.Process.Kill()
		_ = gridcade.Wait()
	}
}
