package say

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"
	"testing"
	"time"

	"github.com/go-text/typesetting/fontscan"

	"gridcade/internal/phrase"
)

func using(t *testing.T, l Language, locales ...string) {
	t.Helper()
	Use(l, locales...)
	t.Cleanup(func() { Use(English) })
}

func TestALanguageIsChosenByWhatItIsWrittenIn(t *testing.T) {
	for want, cases := range map[Language][][]string{
		"de":    {{"de"}, {"de_AT.UTF-8"}, {"DE_de@euro"}, {"", "fi-FI", "de-CH", "fr"}},
		"pt-BR": {{"pt"}, {"pt_BR"}, {"pt-PT"}},
		English: {{}, {""}, {"C"}, {"klingon"}, {"uk-UA"}, {"zh-TW"}, {"ca"}, {"en-US", "de"}},
	} {
		for _, locales := range cases {
			if got := Choose(locales...); got != want {
				t.Errorf("%q chose %s, want %s", locales, got, want)
			}
		}
	}
}

func TestNumbersAndDatesFollowTheLocale(t *testing.T) {
	at := time.Date(2027, 3, 14, 15, 9, 0, 0, time.Local)
	for _, test := range []struct {
		language     Language
		system, want string
	}{
		{English, "C", "1,234,567 2.50 14 Mar 2027 15:09"},
		{English, "en-US", "1,234,567 2.50 Mar 14, 2027 3:09 PM"},
		{"de", "en-US", "1.234.567 2,50 14.03.2027 15:09"},
		{"de", "de-CH", "1’234’567 2.50 14.03.2027 15:09"},
		{"fr", "fr", "1\u00a0234\u00a0567 2,50 14 mars 2027 15:09"},
		{"ja", "", "1,234,567 2.50 2027/03/14 15:09"},
	} {
		using(t, test.language, test.system)
		if got := fmt.Sprint(Number(1234567), " ", Decimal(2.5, 2), " ", Date(at), " ", TimeOfDay(at)); got != test.want {
			t.Errorf("%s on %s writes %q, want %q", test.language, test.system, got, test.want)
		}
	}
}

func TestAnErrorIsTranslatedDownToItsCauseButNamesStayAsTheyAre(t *testing.T) {
	denied := &fs.PathError{Op: "open", Path: "Copy 100%s", Err: syscall.EACCES}
	err := fmt.Errorf("Cut: %w", phrase.Errorf("the folder %s cannot be written: %w", "Paste", denied))
	if want := "Cut: the folder Paste cannot be written: open Copy 100%s: permission denied"; err.Error() != want || !errors.Is(err, fs.ErrPermission) {
		t.Errorf("in English it is %q", err)
	}
	using(t, Pseudo)
	want := "Cut: " + fmt.Sprintf(wrapVerbs.Replace(disguise("the folder %s cannot be written: %w")), "Paste", "Copy 100%s: "+disguise("permission denied"))
	if got := Cause(err); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestThePseudoLanguageIsLongerAndKeepsItsPlaceholders(t *testing.T) {
	if got, want := disguise("Best of %[2]d: %.40q"), "Ḃééššť óóḟḟ %[2]d: %.40q"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALanguageNeedsAGlyphForEveryLetter(t *testing.T) {
	var japanese fontscan.Footprint
	for _, r := range "設定を" {
		japanese.Runes.Add(r)
	}
	fonts := func() []fontscan.Footprint { return []fontscan.Footprint{{}, japanese} }
	for text, want := range map[string]bool{"Größe, Размер…": true, "設定を": true, "设定": false} {
		if got := canDraw(text, fonts); got != want {
			t.Errorf("%q can be drawn: %v", text, got)
		}
	}
}
