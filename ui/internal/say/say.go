// Package say puts all that a player reads in the window into their language.
//
// Each file in languages is one language's catalogue, in go-i18n's JSON. A message
// is named by its English text. Only where the same words mean two things does one
// have another name, such as "Play (a replay)", for which en.json gives the text.
package say

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"gridcade/internal/chars"
	"gridcade/internal/phrase"
)

// Message is a whole sentence or label. Every constant of this type must be in the catalogues.
type Message = phrase.Message

// voice is a language, and the locale whose numbers and dates go with it.
type voice struct {
	language  Language
	locale    language.Tag
	localizer *i18n.Localizer
	printer   *message.Printer
}

var (
	chosen atomic.Pointer[voice]
	// english serves until a language is chosen, which the command line never does.
	english = sync.OnceValue(func() *voice { return newVoice(English, English.home()) })
)

func current() *voice {
	if v := chosen.Load(); v != nil {
		return v
	}
	return english()
}

func newVoice(l Language, locale language.Tag) *voice {
	return &voice{language: l, locale: locale, localizer: l.localizer(), printer: message.NewPrinter(locale)}
}

// Text translates a message and fills in its values. Numbers follow the locale,
// and a value that is itself a Message or an error is translated too.
func Text(m Message, values ...any) string {
	v := current()
	return v.fill(v.lookUp(&i18n.LocalizeConfig{MessageID: string(m)}), values)
}

// Later returns what calls Text, for words that stay on screen when the language changes.
func Later(m Message, values ...any) func() string {
	return func() string { return Text(m, values...) }
}

// Count is Text for a message whose form depends on its first value, n.
func Count(m Message, n int, values ...any) string {
	v := current()
	return v.fill(v.lookUp(&i18n.LocalizeConfig{MessageID: string(m), PluralCount: n}), append([]any{n}, values...))
}

// Paragraphs translates a long message, each of whose paragraphs is an entry of its own.
func Paragraphs(m Message) []string {
	translated := paragraphsOf(string(m))
	for i, paragraph := range translated {
		translated[i] = Text(Message(paragraph))
	}
	return translated
}

func paragraphsOf(text string) []string { return strings.Split(strings.TrimSpace(text), "\n\n") }

// Upper writes translated text in capitals.
func Upper(text string) string { return cases.Upper(current().locale).String(text) }

// lookUp falls back on English, and then on the message's name, as for a game that is not ours.
func (v *voice) lookUp(request *i18n.LocalizeConfig) string {
	request.TemplateParser = template.IdentityParser{}
	text, _ := v.localizer.Localize(request)
	switch {
	case text == "":
		return request.MessageID
	case v.language == Pseudo:
		return disguise(text)
	}
	return text
}

func (v *voice) fill(text string, values []any) string {
	if len(values) == 0 {
		return text
	}
	translated := make([]any, len(values))
	for i, value := range values {
		switch value := value.(type) {
		case Message:
			translated[i] = Text(value)
		case error:
			translated[i] = Cause(value)
		case string:
			translated[i] = name(value)
		default:
			translated[i] = value
		}
	}
	return v.printer.Sprintf(wrapVerbs.Replace(text), translated...)
}

// name is a text in a message. It is isolated once it is formatted, since %q would spell the marks out.
type name string

func (n name) Format(state fmt.State, verb rune) {
	_, _ = io.WriteString(state, chars.Isolated(fmt.Sprintf(fmt.FormatString(state, verb), string(n))))
}

// wrapVerbs turns an error's %w, which only fmt.Errorf knows, into %s.
var wrapVerbs = strings.NewReplacer("%w", "%s", "%[1]w", "%[1]s", "%[2]w", "%[2]s", "%[3]w", "%[3]s", "%[4]w", "%[4]s")
