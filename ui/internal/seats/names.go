package seats

import (
	"fmt"

	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/ui/internal/say"
)

// unnamed is, in English, what a host calls a person who gave no name.
const unnamed say.Message = "Player %d"

// Name returns a seat's name as it is shown. One that the host made up is sent and
// stored in English, and is translated here. Any other stays as it is.
func Name(name string, bot replay.BotKind) string {
	ofBot := match.BotName(bot)
	if bot != "" && name == string(ofBot) {
		return say.Text(ofBot)
	}
	for seat := range match.MaxSeats { // it may have moved since it got its number
		switch {
		case name == fmt.Sprintf(string(unnamed), seat):
			return say.Text(unnamed, seat)
		case bot != "" && name == fmt.Sprintf("%s %d", ofBot, seat):
			return fmt.Sprintf("%s %d", say.Text(ofBot), seat)
		}
	}
	return name
}
