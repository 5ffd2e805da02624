// Package screentest checks that screens fit the smallest window in every language,
// and that all their words come from the catalogue.
package screentest

import (
	"errors"
	"flag"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/say"
	"gridcade/ui/uitest"
)

var pictures = flag.String("pictures", "", "a folder in which to save a picture of each screen that is checked")

// Room is what the smallest window leaves below its menu bar, at the largest text size.
var Room = fyne.NewSize(800, 540)

// Look checks what an arcade shows. Own is any text there that is the player's, or the test's.
type Look func(a *uitest.Arcade, screen string, own ...string)

// Tour runs a visit to some screens once in each language.
func Tour(t *testing.T, visit func(t *testing.T, look Look)) {
	for _, language := range append(say.Languages(), say.Pseudo) {
		t.Run(string(language), func(t *testing.T) {
			if !language.CanBeDrawn() && os.Getenv("CI") == "" {
				t.Skip("no font here has this language's letters")
			}
			t.Setenv("GRIDCADE_LANG", string(language))
			defer say.Use(say.English)
			visit(t, func(a *uitest.Arcade, screen string, own ...string) {
				t.Helper()
				if say.Current() != language {
					t.Fatalf("the arcade speaks %s", say.Current())
				}
				a.Window.Resize(Room)
				a.Frame(0)
				a.Settle()
				a.Services().Dialogs.Refresh() // a real window lays out again what has changed its size
				for _, game := range a.Games {
					own = append(own, game.Title)
				}
				if faults := slices.Compact(inspect(a.Window.Canvas(), own)); len(faults) > 0 {
					t.Errorf("%s:\n%s", screen, strings.Join(faults, "\n"))
				}
				if *pictures != "" {
					savePicture(t, a.Window.Canvas(), string(language)+" "+screen)
				}
			})
		})
	}
}

func savePicture(t *testing.T, c fyne.Canvas, name string) {
	t.Helper()
	file, err := os.Create(filepath.Join(*pictures, strings.ReplaceAll(name, " ", "_")+".png"))
	if err == nil {
		err = errors.Join(png.Encode(file, c.Capture()), file.Close())
	}
	if err != nil {
		t.Error(err)
	}
}
