package tetris

import (
	"cmp"

	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/widgets"
)

var initialsSetting = prefs.Setting[string]{Key: "tetris.initials"}

func lastInitials(p *prefs.Prefs) string {
	return widgets.Initials(cmp.Or(initialsSetting.Get(p), p.PlayerName()))
}

// initialsPrompt asks whose result has made the table. Until it is answered, that
// stands under the last initials used.
type initialsPrompt struct {
	entry *overlay.NameEntry
	skip  func()
}

// newInitialsPrompt calls done with the name that the result has been given, which is
// ifSkipped if the player backs out.
func newInitialsPrompt(s screen.Services, outcome solo.Outcome, words, ifSkipped string, done func(initials string)) *initialsPrompt {
	rename := func(initials string) {
		outcome.Rename(s.Store, initials)
		done(initials)
	}
	return &initialsPrompt{
		entry: overlay.NewInitialsEntry(s.Input, words, lastInitials(s.Prefs), func(initials string) {
			initialsSetting.Set(s.Prefs, initials)
			rename(initials)
		}),
		skip: func() { rename(ifSkipped) },
	}
}

// Press implements input.Handler. The prompt keeps every command.
func (p *initialsPrompt) Press(event input.Event) bool {
	if event.Command == input.Back {
		p.skip()
	} else if !p.entry.Press(event) {
		p.entry.Focus()
	}
	return true
}

func (p *initialsPrompt) hints() []hints.Hint {
	return append(p.entry.Hints(), hints.Of("Skip", input.Back))
}
