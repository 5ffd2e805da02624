package lobby

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// seatDialog changes one seat: who has it, its name and its options.
type seatDialog struct {
	session *session.Session
	seat    int
	content *fyne.Container
}

var seatTitles = [match.MaxSeats]say.Message{"Red seat", "Green seat", "Blue seat", "Yellow seat"}

func showSeatDialog(s *session.Session, number int) {
	d, seat := seatDialog{s, number, widgets.Column(2)}, session.Shown(s.State).Seats[number]
	name, options := widgets.NewNameEntry(seat.Name), newForm()
	untouched := games.CleanName(name.Text) // a translated name may be too long for the field
	var first fyne.Focusable = name
	if s.Host != nil && (!seat.Taken || seat.Bot != "") {
		first = d.addBots(seat.Bot)
	}
	if seat.Taken {
		options.addRow("Name", name)
		d.addOptions(options)
		d.content.Add(options.Container)
		d.addRemove()
	}
	// A person may take a bot's seat at any moment, and must not get what was meant for the bot.
	isSame := func() bool {
		now := s.State.Seats[number]
		return now.Taken == seat.Taken && now.Bot == seat.Bot && now.Local == seat.Local
	}
	content := widgets.AtLeast(52*look.Unit, 0, d.content)
	s.Dialogs.Show(dialog.Dialog{
		Title: say.Text(seatTitles[number]), Content: content,
		Frame: func(time.Duration) {
			if options.update(); !isSame() && s.Dialogs.IsOnTop(content) {
				s.Dialogs.Close()
			}
		},
		OnClose: func() {
			if typed := games.CleanName(name.Text); typed != untouched && isSame() {
				s.Rename(number, typed)
			}
		},
	})
	options.update()
	focus.Set(first)
	name.SelectAll()
}

// closing returns an action that closes the dialog first.
func (d seatDialog) closing(action func()) func() {
	return func() {
		d.session.Dialogs.Close()
		action()
	}
}

// addBots returns the button of the seat's bot, or else that of the first.
func (d seatDialog) addBots(present replay.BotKind) (chosen fyne.Focusable) {
	s, row := d.session, widgets.Even(1)
	for _, kind := range match.Levels {
		button := widgets.NewButton(say.Text(match.BotName(kind)), nil, d.closing(func() { setBot(s, d.seat, match.BotChoice{Kind: kind}) }))
		if row.Add(button); kind == present || chosen == nil {
			chosen = button
		}
	}
	if program := s.Game.Matches.Network().Bots.Program; program != "" {
		row.Add(widgets.NewButton(say.Text("Bot program…"), nil, d.closing(func() {
			s.Files.Open(say.Text("Choose a bot program"), "", func(path string) {
				s.Report(s.Host.SetBot(d.seat, match.BotChoice{Kind: program, Path: path}))
			})
		})))
	}
	d.content.Add(row)
	return chosen
}

func setBot(s *session.Session, seat int, choice match.BotChoice) {
	session.LastBot.Set(s.Prefs, choice.Kind)
	s.Report(s.Host.SetBot(seat, choice))
}

func (d seatDialog) addOptions(f *form) {
	s := d.session
	for _, option := range s.Game.Matches.SeatOptions {
		f.add(option.Label,
			func() string { return option.Show(s.State.Seats[d.seat].Options.JSON()) },
			func(by int) { s.SetSeatOptions(d.seat, option.Step(s.State.Seats[d.seat].Options.JSON(), by)) })
	}
}

func (d seatDialog) addRemove() {
	s := d.session
	label, remove := say.Text("Remove"), func() { s.Report(s.Host.Remove(d.seat)) }
	switch local := s.State.Seats[d.seat].Local; {
	case local && s.Host == nil && len(s.Local()) == 1:
		return // which would be to leave
	case local:
		label, remove = say.Text("Leave the seat"), func() { s.Unseat(d.seat) }
	}
	d.content.Add(widgets.Row(0, widgets.NewButton(label, theme.CancelIcon(), d.closing(remove))))
}
