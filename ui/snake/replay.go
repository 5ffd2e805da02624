package snake

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// replayView is the board in the viewer, with the figures and the result beside it.
type replayView struct {
	*view
	result *overlay.Result
}

func newReplayView(services screen.Services, options snake.Options) solo.View[*snake.Game] {
	return replayView{newView(services.Speaker, services.Clock, options), overlay.NewResult(services.Clock)}
}

func (r replayView) Content() fyne.CanvasObject {
	r.surround.area.CornerRadius = look.Radius
	panel := widgets.NewPanel(widgets.Column(1, r.score, r.stopwatch, r.length))
	side := widgets.AtLeast(replaySideWidth(), 0, widgets.Column(1, panel, widgets.AtLeast(0, 10*look.Unit, r.result.Card)))
	return container.NewStack(&r.surround.area, widgets.Pad(1, 1, widgets.NewStage(side, r.board, nil)))
}

// replaySideWidth has room for either verdict, so that the board stays put when one shows.
func replaySideWidth() float32 {
	const margins = 4 * look.Unit
	width := float32(26 * look.Unit)
	for _, ending := range endings {
		title := widgets.NewHeading(say.Upper(say.Text(ending.title)), look.Heading)
		width = max(width, title.MinSize().Width-title.Slack()+margins)
	}
	return width
}

func (r replayView) Draw(now motion.Moment) {
	r.view.Draw(now)
	if r.game.Status() == games.Playing {
		widgets.SetVisible(r.result.Card, false)
	} else if !r.result.Card.Visible() {
		r.result.Show(r.verdict())
	}
}
