// Gridcade is a desktop arcade of four games on grids.
package main

import (
	_ "embed"
	"os"

	"gridcade/app"
)

//go:embed FyneApp.toml
var manifest string

func main() {
	os.Exit(app.Main(manifest, os.Args[1:]))
}
