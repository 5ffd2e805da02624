package say

import (
	"regexp"
	"strings"
	"unicode"
)

// verb matches one of fmt's verbs.
var verb = regexp.MustCompile(`%[-+#0]*\d*(\.\d+)?(\[\d\])?[a-zA-Z%]`)

// verbOrWord matches what disguise keeps, or changes.
var verbOrWord = regexp.MustCompile(verb.String() + `|[a-zA-Z]+`)

var accented = []rune("áḃçđéḟğĥíĵķĺṁñóṗǫŕšťúṽŵẋýž")

// disguise leaves no plain letter in a text, and makes it 40% longer by doubling some.
func disguise(text string) string {
	letters := 0
	for _, word := range verbOrWord.FindAllString(text, -1) {
		if word[0] != '%' {
			letters += len(word)
		}
	}
	extra := (len([]rune(verb.ReplaceAllString(text, "")))*4 + 9) / 10
	owed := 0 // in parts of a letter
	return verbOrWord.ReplaceAllStringFunc(text, func(word string) string {
		if word[0] == '%' {
			return word
		}
		var disguised strings.Builder
		for _, r := range word {
			letter := accented[unicode.ToLower(r)-'a']
			if unicode.IsUpper(r) {
				disguised.WriteRune(unicode.ToUpper(letter))
			} else {
				disguised.WriteRune(letter)
			}
			for owed += extra; owed >= letters; owed -= letters {
				disguised.WriteRune(letter)
			}
		}
		return disguised.String()
	})
}
