package overflow

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/ui/look"
	"gridcade/ui/play"
	"gridcade/ui/widgets"
)

// resultCard says how a game ended, and asks for a name if it made the top ten.
type resultCard struct {
	screen  *playScreen
	outcome play.Outcome

	panel            *fyne.Container
	verdict, summary *widgets.Text
	buttons          *fyne.Container
	// slot holds the buttons, or the popup in their place.
	slot  *fyne.Container
	popup *widgets.NamePopup
}

func newResultCard(screen *playScreen) *resultCard {
	c := &resultCard{
		screen:  screen,
		verdict: widgets.NewHeading("", look.Heading).Centered(),
		summary: widgets.NewText("", look.Body, look.Quiet).Centered(),
		buttons: widgets.Pad(1, 1, widgets.Even(1,
			widgets.NewButton("Top ten", theme.ListIcon(), func() { screen.showTopTen(!screen.topTen.panel.Visible()) }),
			widgets.NewPrimaryButton("Play again", theme.MediaReplayIcon(), screen.playAgain))),
	}
	c.slot = container.NewStack(c.buttons)
	c.panel = newCard(widgets.AtLeast(cardWidth, 0, widgets.Pad(1, 1, widgets.Column(1, widgets.Column(0, c.verdict, c.summary), c.slot))))
	c.panel.Hide()
	return c
}

func (c *resultCard) show(g *overflow.Game) {
	c.verdict.Text, c.verdict.Color = "Game over", look.Ink
	if g.Status() == games.Won {
		c.verdict.Text, c.verdict.Color = "You covered the world!", look.Success
	}
	c.summary.Text = fmt.Sprintf("Score %s · Length %s · Time %s",
		widgets.Points(g.Score()), widgets.Thousands(g.Length()), widgets.Clock(games.Duration(g.Ticks())))
	c.panel.Show()
	c.screen.cards.Refresh()
}

func (c *resultCard) showRank(outcome play.Outcome) {
	if c.outcome = outcome; outcome.Rank == 0 {
		return
	}
	prompt := fmt.Sprintf("Number %d!", outcome.Rank)
	if outcome.Rank == 1 {
		prompt = "Best score!"
	}
	c.popup = widgets.NewNamePopup(prompt, outcome.Result.Name, func(string) {
		c.keepName()
		c.fill(c.buttons, nil)
		c.screen.showKeys(newEndKeyBar())
		c.screen.showTopTen(true)
	})
	c.fill(c.popup, c.popup.Field)
	c.screen.showKeys(newNameKeyBar())
}

func (c *resultCard) fill(content fyne.CanvasObject, focus fyne.Focusable) {
	c.slot.Objects[0] = content
	c.screen.cards.Refresh()
	c.screen.Shell.Focus(focus)
}

func (c *resultCard) isAsking() bool { return c.popup != nil }

// keepName stores the name as it stands, however the player leaves the popup.
func (c *resultCard) keepName() {
	if !c.isAsking() {
		return
	}
	if name := games.CleanName(c.popup.Field.Text); name != "" && name != c.outcome.Result.Name {
		c.screen.Shell.SetPlayerName(name)
		c.outcome.Rename(c.screen.Shell, name)
	}
	c.popup = nil
}
