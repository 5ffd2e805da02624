package say

import (
	"io"
	"log"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/fontscan"
)

// systemFonts reads the same index in which Fyne looks for what its own font lacks.
var systemFonts = sync.OnceValue(func() []fontscan.Footprint {
	fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "") // with no index, Fyne has none either
	return fonts
})

// CanBeDrawn reports whether the computer has a glyph for each letter of the language's catalogue.
func (l Language) CanBeDrawn() bool {
	catalogue, _ := catalogues.ReadFile(l.path()) // a language with none has no letters
	return canDraw(string(catalogue), systemFonts)
}

func canDraw(text string, fonts func() []fontscan.Footprint) bool {
	found := map[rune]bool{}
	for _, r := range text {
		if r < unicode.MaxASCII || found[r] || !unicode.IsLetter(r) || unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) {
			continue // Fyne's own font has those three scripts
		}
		if found[r] = slices.ContainsFunc(fonts(), func(font fontscan.Footprint) bool { return font.Runes.Contains(r) }); !found[r] {
			return false
		}
	}
	return true
}
