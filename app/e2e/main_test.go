//go:build linux

package e2e

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
	"testing"
)

const moduleRoot = "../.."

var binDir string

// The programs, each built when a test first needs it.
var (
	gridcade    = built("gridcade")
	probe       = built("gridcade/app/e2e/internal/probe")
	padWatch    = built("gridcade/app/e2e/internal/padwatch")
	slowHost    = built("gridcade/app/e2e/internal/slowhost")
	bareRaster  = built("gridcade/app/e2e/internal/bareraster")
	emptyWindow = built("gridcade/app/e2e/internal/empty")
)

func TestMain(m *testing.M) {
	var err error
	if binDir, err = os.MkdirTemp("", "gridcade-e2e-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(binDir)
	m.Run()
}

func built(importPath string) func(testing.TB) string {
	build := sync.OnceValues(func() (string, error) {
		path := filepath.Join(binDir, filepath.Base(importPath))
		output, err := exec.Command("go", "build", "-tags", buildTags(), "-o", path, importPath).CombinedOutput()
		if err != nil {
			return "", fmt.Errorf("go build: %w\n%s", err, output)
		}
		return path, dependOnSource()
	})
	return func(tb testing.TB) string {
		tb.Helper()
		if testing.Short() {
			tb.Skip("builds the program and plays it in real time")
		}
		path, err := build()
		must(tb, err)
		return path
	}
}

func buildTags() string {
	info, _ := debug.ReadBuildInfo()
	for _, setting := range info.Settings {
		if setting.Key == "-tags" {
			return setting.Value
		}
	}
	return ""
}

// dependOnSource lists the module's folders. go test notes that, and so does not
// reuse a result once the program has changed.
func dependOnSource() error {
	return filepath.WalkDir(moduleRoot, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != moduleRoot && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
