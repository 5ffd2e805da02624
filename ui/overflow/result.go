package overflow

import (
	"image"

	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/solo"
	"gridcade/ui/widgets"
)

func (p *playScreen) showResult() {
	g := p.Engine()
	verdict := overlay.Verdict{Title: say.Text("Game over"), Detail: widgets.Details(
		say.Text("Score %s", widgets.Points(g.Score())), say.Text("Length %d", g.Length()), say.Text("Time %s", widgets.Clock(games.Duration(g.Ticks()))))}
	if g.Status() == games.Won {
		verdict.Title, verdict.Won = say.Text("You covered the world!"), true
	}
	const cardReach = 0.42 // how far down the smallest picture the card goes, with a margin
	size := p.view.viewport.Size()
	_, y := p.view.camera.HeadPlace(image.Pt(int(size.Width), int(size.Height)))
	p.headIsHigh = float32(y) < cardReach*size.Height
	p.pause.Disable()
	p.result.Show(verdict)
	p.showResultButtons()
	p.showTopTen(false)
	p.WhenStored(p.askForName)
}

// placeResult keeps the card off the place where the snake died.
func (p *playScreen) placeResult() {
	if p.headIsHigh && !p.topTen.isOpen() {
		refloat(p.resultSlot, middle, end)
	} else {
		refloat(p.resultSlot, middle, start)
	}
}

func (p *playScreen) showResultButtons() {
	p.result.SetFooter(p.result.Buttons(
		widgets.NewButton(say.Text("Top ten"), theme.ListIcon(), p.toggleTopTen),
		widgets.NewPrimaryButton(say.Text("Play again"), theme.MediaReplayIcon(), p.Restart)))
}

// askForName does so if the score has made the top ten.
func (p *playScreen) askForName(outcome solo.Outcome) {
	if p.outcome = outcome; outcome.Rank == 0 || p.Navigator.Current() != p {
		return
	}
	prompt := say.Text("Number %d! (in the top ten)", outcome.Rank)
	if outcome.Rank == 1 {
		prompt = say.Text("Best score!")
	}
	p.name = overlay.NewNameEntry(p.Input, prompt, outcome.Result.Name, func(string) {
		p.keepName()
		focus.Set(nil)
		p.showResultButtons()
		p.showTopTen(true)
	})
	focus.Set(nil)
	p.result.SetFooter(p.name)
	p.showTopTen(false)
}

// skipName is for a player who goes on without saving. The name on offer may be
// somebody else's, so only one that they have typed is kept.
func (p *playScreen) skipName() {
	if p.name != nil && p.name.Name() == p.outcome.Result.Name {
		p.outcome.Rename(p.Store, "")
		p.name = nil
	}
}

// keepName stores the name as it stands, which may be none.
func (p *playScreen) keepName() {
	if p.name == nil {
		return
	}
	name := p.name.Name()
	if name != p.outcome.Result.Name {
		p.outcome.Rename(p.Store, name)
	}
	if name != "" {
		p.Prefs.SetPlayerName(name)
	}
	p.name = nil
}
