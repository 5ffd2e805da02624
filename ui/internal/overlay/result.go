package overlay

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Verdict says how a game ended.
type Verdict struct {
	Title, Detail string
	// Won sets the title in the accent.
	Won bool
	// Emblem stands before the title, as a winner's mark. It may be nil.
	Emblem fyne.CanvasObject
}

// Result is the panel that ends a game: a verdict, and below it what comes next.
type Result struct {
	// Card is the object to show. It is hidden until Show, and takes the width
	// that it is given, shortening its words to fit.
	Card *fyne.Container

	clock  *motion.Clock
	lines  *fyne.Container
	footer *fyne.Container
	deaf   motion.Tween
}

// NewResult makes a result panel.
func NewResult(clock *motion.Clock) *Result {
	r := &Result{clock: clock, lines: widgets.Column(0), footer: container.NewStack()}
	r.footer.Hide()
	r.Card = widgets.NewCard(look.Accented, widgets.Pad(1.5, 1.5, widgets.Column(1, r.lines, r.footer)))
	r.Card.Hide()
	return r
}

// Show displays a verdict.
func (r *Result) Show(v Verdict) {
	title := widgets.NewHeading(v.Title, look.Heading).Centered().Shortened()
	if v.Won {
		title.Color = look.Accented
	}
	r.lines.Objects = []fyne.CanvasObject{title, widgets.NewText(v.Detail, look.Body, look.Quiet).Centered().Shortened()}
	if v.Emblem != nil {
		title.Shorten = false
		r.lines.Objects[0] = widgets.Center(widgets.Row(1, v.Emblem, title))
	}
	r.deaf = r.clock.Tween(input.LockTime)
	r.Card.Show()
	r.Card.Refresh()
}

// Buttons makes a row for SetFooter. Like the keys, they ignore the mouse for the
// result's first half second.
func (r *Result) Buttons(buttons ...*widgets.Button) fyne.CanvasObject {
	row := widgets.Even(1)
	for _, button := range buttons {
		act := button.OnTapped
		button.OnTapped = func() {
			if !r.deaf.Running() {
				act()
			}
		}
		row.Add(button)
	}
	return row
}

// SetFooter puts buttons, a name entry or anything else below the verdict.
func (r *Result) SetFooter(footer fyne.CanvasObject) {
	r.footer.Objects, r.footer.Hidden = []fyne.CanvasObject{footer}, false
	r.Card.Refresh()
}
