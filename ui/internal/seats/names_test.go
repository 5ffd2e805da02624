package seats

import (
	"testing"

	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/ui/internal/say"
)

func TestOnlyNamesThatAHostMadeUpAreTranslated(t *testing.T) {
	say.Use(say.Pseudo)
	defer say.Use(say.English)
	for _, test := range []struct {
		name string
		bot  replay.BotKind
		want string
	}{
		{"Hard bot", match.Hard, say.Text("Hard bot")},
		{"Hard bot 3", match.Hard, say.Text("Hard bot") + " 3"},
		{"Player", "", say.Text("Player")},
		{"Player 2", "", say.Text("Player %d", 2)},
		{"Hard bot", "", "Hard bot"},
		{"Hard bot", match.Easy, "Hard bot"},
		{"Bot program", "", "Bot program"},
		{"Player 99", "", "Player 99"},
		{"Leave", "", "Leave"},
	} {
		if got := Name(test.name, test.bot); got != test.want {
			t.Errorf("%q of the bot %q is shown as %q, want %q", test.name, test.bot, got, test.want)
		}
	}
}
