package conquer

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// home is the first screen: the three ways to play, and the table of wins.
type home struct {
	ui.BaseScreen
	shell *ui.Shell
	net   network
	wins  *ui.Leaderboard
	table *widgets.Choice[storage.Table]
}

func newHome(shell *ui.Shell, net network) *home {
	h := &home{shell: shell, net: net, wins: shell.NewLeaderboard()}
	shown := matchTable
	if shownTable.Get(shell) == practiceTable.Name {
		shown = practiceTable
	}
	tables := []widgets.Option[storage.Table]{{Label: "Matches", Value: matchTable}, {Label: "Practice", Value: practiceTable}}
	h.table = widgets.NewChoice(tables, shown, func(table storage.Table) {
		shownTable.Set(shell, table.Name)
		h.loadWins()
	})
	return h
}

func (h *home) Content() fyne.CanvasObject {
	poster := widgets.NewPicture(func(frame *image.RGBA) {
		tiles.Poster(frame)
		widgets.RoundCorners(frame, look.Unit*widgets.PixelScale())
	})
	options := widgets.NewButton("", theme.SettingsIcon(), h.setUpPractice)
	practice := widgets.NewPrimaryButton("Practice", theme.MediaPlayIcon(), h.practise)
	ways := widgets.Column(2,
		widgets.NewForm(widgets.Field{Label: "Name", Control: h.shell.NewNameEntry()}),
		widgets.Even(1,
			captioned(widgets.NewButton("Host", theme.ComputerIcon(), h.host), "Invite up to three others"),
			captioned(widgets.NewButton("Join", theme.LoginIcon(), h.join), "With the host's session ID")),
		captioned(widgets.Beside(1, nil, practice, options), loadPractice(h.shell).String()))
	body := widgets.Even(2,
		widgets.NewPanel(widgets.Sandwich(2, nil, poster, ways)),
		widgets.NewPanel(widgets.Sandwich(1, h.table, h.wins.Table, nil)))
	hints := widgets.NewKeyBar(
		widgets.Keys("Host", fyne.KeyH), widgets.Keys("Join", fyne.KeyJ), widgets.Keys("Practice", fyne.KeyReturn),
		widgets.Keys("Practice options", fyne.KeyO), widgets.Keys("Back", fyne.KeyEscape))
	return ui.NewPage(h.shell.NewHeader("Games", h.shell.ShowLauncher, newTitle(title)), widgets.Limit(124*look.Unit, 72*look.Unit, body), hints)
}

func (h *home) Open() { h.loadWins() }

func (h *home) KeyDown(key keys.Key) {
	switch key.Name {
	case fyne.KeyH:
		h.host()
	case fyne.KeyJ:
		h.join()
	case fyne.KeyReturn, fyne.KeyP:
		h.practise()
	case fyne.KeyO:
		h.setUpPractice()
	case fyne.KeyLeft, fyne.KeyRight:
		h.table.Step(1)
	case fyne.KeyEscape:
		h.shell.ShowLauncher()
	}
}

func (h *home) loadWins() {
	h.wins.Load(h.table.Value(), storage.Result{Name: practiceName(h.shell)})
}

func (h *home) host()          { hostSession(h.shell, h.net) }
func (h *home) join()          { h.shell.Show(newJoinScreen(h.shell, h.net)) }
func (h *home) practise()      { startPractice(h.shell) }
func (h *home) setUpPractice() { h.shell.Show(newPracticeScreen(h.shell)) }

func captioned(control fyne.CanvasObject, caption string) fyne.CanvasObject {
	return widgets.Column(0.5, control, widgets.NewCaption(caption).Centered().Shortened())
}
