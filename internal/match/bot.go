package match

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/phrase"
)

// The built-in bots, which every game has.
const (
	Easy   replay.BotKind = "easy"
	Normal replay.BotKind = "normal"
	Hard   replay.BotKind = "hard"
)

// Levels lists the built-in bots, weakest first.
var Levels = [...]replay.BotKind{Easy, Normal, Hard}

// Bot plays one seat of one round, from one goroutine that is never the main one.
type Bot interface {
	// Act is shown each tick in turn while its seat is in, and returns the actions
	// to take at that tick. In a live round they may count a little later, and a
	// rival's late input may change the past, so it must go by what it is shown. It
	// returns soon after ctx ends. An error loses the round, and is shown to the player.
	Act(ctx context.Context, state *State) ([]games.Action, error)
	// Pause says, perhaps more than once, that no Act will come for a while.
	Pause()
	Close()
}

// Bots describes the bots of a game.
type Bots struct {
	// New makes a bot, whose choices follow from the seed. Slow work, such as starting
	// a program, belongs in its first Act.
	New func(choice BotChoice, seat int, seed games.Seed) Bot
	// Program is the kind of a bot that is somebody else's program. It is empty if
	// the game takes none.
	Program replay.BotKind
	// MaxPace is the greatest pace that a bot can be given, or 0 if bots have none.
	MaxPace float64
}

// BotChoice is the bot that the person at this computer has chosen for a seat. Only
// its Kind is ever recorded or sent.
type BotChoice struct {
	Kind replay.BotKind
	// Path names the program, for the kind Bots.Program.
	Path string
	// Pace is in moves a second. Zero is the bot's own.
	Pace float64
}

// minPace keeps a bot from looking as if it had hung.
const minPace = 0.1

// Parse reads a choice such as "hard", "hard@1.2" or, for a program, "KIND:PATH@2".
func (b Bots) Parse(text string) (BotChoice, error) {
	var choice BotChoice
	name := strings.TrimSpace(text)
	if at := strings.LastIndex(name, "@"); at >= 0 && b.MaxPace > 0 {
		// A path may have an @ in it, but then no number follows.
		if pace, err := strconv.ParseFloat(name[at+1:], 64); err == nil {
			if !(pace >= minPace && pace <= b.MaxPace) {
				return choice, phrase.Errorf("the pace of %.80q must be from %v to %v", text, minPace, b.MaxPace)
			}
			name, choice.Pace = name[:at], pace
		}
	}
	kind, path, hasPath := strings.Cut(name, ":")
	choice.Kind, choice.Path = replay.BotKind(strings.ToLower(kind)), path
	builtIn := !hasPath && slices.Contains(Levels[:], choice.Kind)
	if builtIn || path != "" && kind != "" && choice.Kind == b.Program {
		return choice, nil
	}
	return BotChoice{}, fmt.Errorf("unknown bot %.80q; choose %s", text, b.forms())
}

func (b Bots) forms() string {
	forms := "easy, normal or hard"
	if b.Program != "" {
		forms = fmt.Sprintf("easy, normal, hard or %s:PATH", b.Program)
	}
	if b.MaxPace > 0 {
		forms += ", with a pace such as @1.5 if wanted"
	}
	return forms
}

// BotName returns what a bot's seat is called until somebody renames it.
func BotName(kind replay.BotKind) phrase.Message {
	switch kind {
	case Easy:
		return "Easy bot"
	case Normal:
		return "Normal bot"
	case Hard:
		return "Hard bot"
	}
	return "Bot program"
}
