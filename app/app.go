// Package app is the command line, and the wiring of the games to the window.
package app

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"
	"github.com/spf13/cobra"

	"gridcade/resources"
	"gridcade/storage"
	"gridcade/ui"
)

// The exit statuses.
const (
	statusOK = iota
	statusFailure
	statusUsage
)

// arcade is what the commands share.
type arcade struct {
	meta      fyne.AppMetadata
	dataDir   string // empty if there is none
	noDataDir error  // and then why
	games     ui.Catalog
}

// Main runs a command line and returns its exit status. The manifest is the
// text of FyneApp.toml.
func Main(manifest string, args []string) int {
	attachConsole()
	return run(manifest, args, os.Stdout, os.Stderr)
}

func run(manifest string, args []string, stdout, stderr io.Writer) int {
	err := execute(manifest, args, stdout, stderr)
	if err == nil {
		return statusOK
	}
	message := strings.Join(strings.Fields(err.Error()), " ")
	if _, ok := errors.AsType[failure](err); ok {
		fmt.Fprintln(stderr, "gridcade:", message)
		return statusFailure
	}
	fmt.Fprintf(stderr, "gridcade: %s (see gridcade --help)\n", message)
	return statusUsage
}

func execute(manifest string, args []string, stdout, stderr io.Writer) error {
	meta, err := parseManifest(manifest)
	if err != nil {
		return failure{err}
	}
	dataDir, noDataDir := storage.Dir()
	root := (&arcade{meta: meta, dataDir: dataDir, noDataDir: noDataDir, games: catalog(dataDir)}).rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)
	return root.Execute()
}

func parseManifest(text string) (fyne.AppMetadata, error) {
	var manifest struct {
		Details    struct{ ID, Name, Version string }
		Migrations map[string]bool
	}
	_, err := toml.Decode(text, &manifest)
	return fyne.AppMetadata{
		ID: manifest.Details.ID, Name: manifest.Details.Name, Version: manifest.Details.Version,
		Icon: fyne.NewStaticResource("icon.png", resources.Icon), Migrations: manifest.Migrations,
	}, err
}

// failure is an error from a command's work. Any other error is wrong usage.
type failure struct{ error }

// failed makes an error a failure, so that it exits with status 1.
func failed(err error) error {
	if err != nil {
		return failure{err}
	}
	return nil
}

// action makes a function a command's work, all of whose errors are failures.
func action(work func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error { return failed(work(cmd, args)) }
}
