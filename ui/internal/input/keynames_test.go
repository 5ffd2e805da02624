package input

import (
	"testing"

	"gridcade/ui/internal/say"
	"gridcade/ui/keys"
)

func TestKeysAreNamedInThePlayersLanguage(t *testing.T) {
	defer say.Use(say.English)
	for name := range keyWords {
		say.Use(say.English)
		english := at(name).String()
		say.Use(say.Pseudo)
		if at(name).String() == english || keys.Label(name) != english {
			t.Errorf("%s is %q in English, %q in disguise and %q to ui/keys", name, english, at(name), keys.Label(name))
		}
	}
}
