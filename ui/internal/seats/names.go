package seats

import (
	"fmt"

	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/ui/internal/say"
)

// What people who give no name are called: the first, and then the others.
const unnamed, numbered say.Message = "Player", "Player %d"

// Name returns a seat's name as it is shown. One that the host made up is sent and
// stored in English, and is translated here. Any other stays as it is.
func Name(name string, bot replay.BotKind) string {
	ofBot := match.BotName(bot)
	switch {
	case name == string(unnamed):
		return say.Text(unnamed)
	case bot != "" && name == string(ofBot):
		return say.Text(ofBot)
	}
	for seat := range match.MaxSeats { // it may have moved since it got its number
		switch {
		case name == fmt.Sprintf(string(numbered), seat):
			return say.Text(numbered, seat)
		case bot != "" && name == fmt.Sprintf("%s %d", ofBot, seat):
			return fmt.Sprintf("%s %d", say.Text(ofBot), seat)
		}
	}
	return name
}
