package conquer

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/storage"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/leaderboard"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// home is the first screen: the three ways to play, and the table of wins.
type home struct {
	common
	wins  *leaderboard.Board
	table *widgets.Choice[storage.Table]
}

func newHome(c common) *home {
	h, shown := &home{common: c, wins: c.Scores.New()}, matchTable
	if shownTable.Get(c.Prefs) == practiceTable.Name {
		shown = practiceTable
	}
	tables := []widgets.Option[storage.Table]{{Label: "Matches", Value: matchTable}, {Label: "Practice", Value: practiceTable}}
	h.table = widgets.NewChoice(tables, shown, func(table storage.Table) {
		shownTable.Set(c.Prefs, table.Name)
		h.loadWins()
	})
	return h
}

func (h *home) Content() fyne.CanvasObject {
	poster := widgets.NewPicture(func(frame *image.RGBA) {
		tiles.Poster(frame)
		widgets.RoundCorners(frame, look.Unit*widgets.PixelScale())
	})
	options := widgets.NewButton("", theme.SettingsIcon(), h.showOptions)
	practice := widgets.NewPrimaryButton("Practice", theme.MediaPlayIcon(), h.startPractice)
	ways := widgets.Column(2,
		widgets.NewForm(h.nameRow()),
		widgets.Even(1,
			captioned(widgets.NewButton("Host", theme.ComputerIcon(), h.startHosting), "Invite up to three others"),
			captioned(widgets.NewButton("Join", theme.LoginIcon(), h.showJoin), "With the host's session ID")),
		captioned(widgets.Beside(1, nil, practice, options), loadPractice(h.Prefs).String()))
	body := widgets.Even(2,
		widgets.NewPanel(widgets.Sandwich(2, nil, poster, ways)),
		widgets.NewPanel(widgets.Sandwich(1, h.table, h.wins.Table, nil)))
	legend := hints.NewBar(h.Input, h.Scheme(), hints.Directions("Move").PadOnly(), selectHint,
		hints.Of("Host", input.Host), hints.Of("Join", input.Join), hints.Primary("Practice"),
		hints.Of("Practice options", input.Options), backHint)
	return h.newPage("Games", h.Navigator.ShowLauncher, title, widgets.Limit(124*look.Unit, 72*look.Unit, body), legend)
}

func (h *home) Open() { h.loadWins() }

func (*home) Scheme() *input.Scheme { return input.ConquerMenus }

func (h *home) Press(event input.Event) bool {
	switch event.Command {
	case input.Host:
		h.startHosting()
	case input.Join:
		h.showJoin()
	case input.Confirm, input.Play:
		h.startPractice()
	case input.Options:
		h.showOptions()
	case input.PreviousPage, input.NextPage:
		h.table.Step(1)
	case input.Back:
		h.Navigator.ShowLauncher()
	default:
		return false
	}
	return true
}

func (h *home) loadWins() { h.wins.Load(h.table.Value(), storage.Result{Name: h.practiceName()}) }

func captioned(control fyne.CanvasObject, caption string) fyne.CanvasObject {
	return widgets.Column(0.5, control, widgets.NewCaption(caption).Centered().Shortened())
}
