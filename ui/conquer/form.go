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
	goals := []widgets.Option[conquer.Goal]{{Label: say.Text("Share (of the board)"), Value: conquer.Share}, {Label: say.Text("Majority (of the board)"), Value: conquer.Majority}}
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
	f.sizeNote.SetText(sizeLabel(settings.Size))
	limit := limitLabel(settings.TimeLimit)
	if settings.TimeLimit > 0 {
		limit = widgets.Details(limit, say.Text("0 for none (no time limit)"))
	}
	f.minutesNote.SetText(limit)
	f.target.SetText(say.Count("With %[2]d players, the first to %[1]d boxes wins.", settings.Target(players), players))
}

func sizeLabel(size int) string { return say.Text("%d × %[1]d boxes", size) }

func limitLabel(limit time.Duration) string {
	switch {
	case limit == 0:
		return say.Text("No limit")
	case limit%time.Minute == 0:
		return say.Count("%d minutes", int(limit/time.Minute))
	}
	return say.Count("%d seconds", int(limit.Round(time.Second)/time.Second))
}

func newNote(text string) *widgets.Text {
	return widgets.NewText(text, look.Small+1, look.Quiet).Shortened()
}

func noted(control fyne.CanvasObject, note *widgets.Text) fyne.CanvasObject {
	return widgets.Beside(1.5, control, note, nil)
}
