package say

import (
	"embed"
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed languages/*.json
var catalogues embed.FS

// Language is a catalogue's name, which is a BCP 47 tag such as "pt-BR".
type Language string

// The languages that the code knows by name.
const (
	English Language = "en"
	// Pseudo is English in disguise and 40% longer. It shows what is not translated, and what would not fit.
	Pseudo Language = "en-XA"
)

// Languages returns every language that has a catalogue.
func Languages() (all []Language) {
	files, _ := fs.ReadDir(catalogues, "languages") // they are part of the program
	for _, file := range files {
		all = append(all, Language(strings.TrimSuffix(file.Name(), ".json")))
	}
	return all
}

// ForcingVariable is the environment variable that overrides the setting and the system.
const ForcingVariable = "GRIDCADE_LANG"

// Forced returns the locale that ForcingVariable names, if any.
func Forced() string { return os.Getenv(ForcingVariable) }

// Current returns the language in use.
func Current() Language { return current().language }

// Name returns what the language calls itself.
func (l Language) Name() string {
	const ownName Message = "This language's own name"
	return newVoice(l, l.tag()).lookUp(&i18n.LocalizeConfig{MessageID: string(ownName)})
}

func (l Language) tag() language.Tag { return language.Make(string(l)) }

// home returns the locale for a player whose system has none of this language.
func (l Language) home() language.Tag {
	if l == English {
		return language.BritishEnglish // as its spelling is
	}
	return l.tag()
}

func (l Language) path() string { return "languages/" + string(l) + ".json" }

func (l Language) localizer() *i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	for _, each := range slices.Compact([]Language{English, l}) {
		if _, err := bundle.LoadMessageFileFS(catalogues, each.path()); err != nil && each != Pseudo {
			fyne.LogError("A catalogue is damaged", err)
		}
	}
	return i18n.NewLocalizer(bundle, string(l))
}

// Choose returns the first of some locales, such as "de_AT.UTF-8", that there is a
// catalogue and a font for. Failing that it returns English.
func Choose(locales ...string) Language {
	for _, locale := range locales {
		tag := parseLocale(locale)
		if tag == Pseudo.tag() {
			return Pseudo
		}
		for _, l := range Languages() {
			if writtenAlike(tag, l.tag()) && l.CanBeDrawn() {
				return l
			}
		}
	}
	return English
}

func parseLocale(locale string) language.Tag {
	locale, _, _ = strings.Cut(locale, ".")
	locale, _, _ = strings.Cut(locale, "@")
	return language.Make(strings.TrimSpace(locale))
}

// writtenAlike reports whether two tags have one language and one script.
func writtenAlike(a, b language.Tag) bool {
	baseA, _, _ := a.Raw()
	baseB, _, _ := b.Raw()
	scriptA, _ := a.Script()
	scriptB, _ := b.Script()
	return baseA == baseB && scriptA == scriptB
}

// Use makes all later text speak a language. Numbers and dates follow the first of
// the locales that is of that language, or else its own country.
func Use(l Language, locales ...string) {
	locale := l.home()
	for _, each := range slices.Backward(locales) {
		tag := parseLocale(each)
		if _, _, region := tag.Raw(); l != Pseudo && writtenAlike(tag, locale) && region.IsCountry() {
			locale = tag
		}
	}
	chosen.Store(newVoice(l, locale))
	translateFyne()
}

// translateFyne replaces the words of a text field's menu, which Fyne would take from the system's language.
func translateFyne() {
	words := map[Message]string{}
	for _, word := range []Message{"Cut", "Copy", "Paste", "Select all", "Undo", "Redo", "Quit"} {
		words[word] = Text(word)
	}
	data, _ := json.Marshal(words) // strings always encode
	for _, locale := range []fyne.Locale{"en", lang.SystemLocale()} {
		_ = lang.AddTranslationsForLocale(data, locale) // Fyne falls back on English for a locale that it refuses
	}
}
