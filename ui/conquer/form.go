package conquer

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// settingsForm edits the board, the goal and the time limit of a match.
type settingsForm struct {
	size, minutes         *widgets.Spinbox
	goal                  *widgets.Choice[conquer.Goal]
	sizeNote, minutesNote *widgets.Text
	target                *widgets.Text
}

func newSettingsForm(settings conquer.Settings, changed func()) *settingsForm {
	const mostMinutes = 60
	goals := []widgets.Option[conquer.Goal]{{Label: say.Text("Share"), Value: conquer.Share}, {Label: say.Text("Majority"), Value: conquer.Majority}}
	f := &settingsForm{
		size:     widgets.NewSpinbox(widgets.Range{Min: conquer.MinSize, Max: conquer.MaxSize, Step: 1}, settings.Size),
		minutes:  widgets.NewSpinbox(widgets.Range{Max: mostMinutes, Step: 1}, int(settings.TimeLimit/time.Minute)),
		goal:     widgets.NewChoice(goals, settings.Goal, func(conquer.Goal) { changed() }),
		sizeNote: newNote(""), minutesNote: newNote(""), target: newNote("").Centered(),
	}
	f.size.OnChanged = func(int) { changed() }
	f.minutes.OnChanged = f.size.OnChanged
	return f
}

func (f *settingsForm) fields() []widgets.Field {
	return []widgets.Field{
		{Label: say.Text("Board"), Control: noted(f.size, f.sizeNote)},
		{Label: say.Text("Goal"), Control: f.goal},
		{Label: say.Text("Time limit"), Control: noted(f.minutes, f.minutesNote)},
	}
}

// settings returns what the form says, settling whatever has been typed.
func (f *settingsForm) settings() conquer.Settings {
	return conquer.Settings{Size: f.size.Value(), Goal: f.goal.Value(), TimeLimit: time.Duration(f.minutes.Value()) * time.Minute}
}

// explain says what settings mean for so many players.
func (f *settingsForm) explain(settings conquer.Settings, players int) {
	f.sizeNote.SetText(say.Text("%d × %[1]d boxes", settings.Size))
	switch settings.TimeLimit {
	case 0:
		f.minutesNote.SetText(say.Text("no limit"))
	case time.Minute:
		f.minutesNote.SetText(say.Text("minute (0 for none)"))
	default:
		f.minutesNote.SetText(say.Text("minutes (0 for none)"))
	}
	f.target.SetText(say.Text("With %d players, the first to %d boxes wins.", players, settings.Target(players)))
}

func newNote(text string) *widgets.Text {
	return widgets.NewText(text, look.Small+1, look.Quiet).Shortened()
}

func noted(control fyne.CanvasObject, note *widgets.Text) fyne.CanvasObject {
	return widgets.Beside(1.5, control, note, nil)
}
