package app

import (
	"fmt"
	"log"
	"slices"

	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/wire"
)

// serveLog tells what happens in a session, and keeps its replays.
type serveLog struct {
	*log.Logger
	replays *replayFolder
}

func (l serveLog) observe(event host.Event) {
	if line := describe(event); line != "" && event.Cause != nil {
		l.Printf("%s: %v", line, event.Cause)
	} else if line != "" {
		l.Print(line)
	}
	if round := event.Result.Replay; round != nil {
		if path, err := l.replays.keep(*round); err != nil {
			l.Print(err) // the players would rather go on than lose their host
		} else if path != "" {
			l.Print("the replay is ", path)
		}
	}
}

// describe returns nothing for an event that is no news.
func describe(event host.Event) string {
	switch who := nameOf(event.Player); event.Kind {
	case host.Joined:
		if !event.Player.IsBot() {
			return who + " joined"
		}
	case host.Rejoined:
		return who + " rejoined"
	case host.Left:
		return who + " dropped"
	case host.Removed:
		return who + " was removed"
	case host.BotFailed:
		return who + " gave up"
	case host.Abandoned:
		return "the round was abandoned"
	case host.Finished:
		players := event.Result.Players
		if i := slices.IndexFunc(players, func(p host.Player) bool { return p.Seat == event.Result.Winner }); i >= 0 {
			return nameOf(players[i]) + " won the round"
		}
		return "the round was a tie"
	}
	return ""
}

// nameOf quotes the name, which anyone may have chosen to look like a line of the log.
func nameOf(player host.Player) string {
	if player.Seat == wire.NoSeat {
		return fmt.Sprintf("%q (watching)", player.Name)
	}
	return fmt.Sprintf("%q (seat %d)", player.Name, player.Seat)
}
