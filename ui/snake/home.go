package snake

import (
	"fmt"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const maxSeed = 500

// form is what the first screen remembers, besides the player's name.
type form struct {
	snake.Options
	Seed int `json:"seed"`
}

var lastForm = ui.Setting[form]{Key: "snake.form", Default: form{Options: snake.Rules.Defaults}}

// home is the form that starts a game, beside a picture of the board that it describes.
type home struct {
	ui.BaseScreen
	shell               *ui.Shell
	name                *widgets.Entry
	width, height, seed *widgets.Spinbox
	cells, worth        *widgets.Figure
	board               *field
}

func newHome(shell *ui.Shell) ui.Screen {
	last, sides := lastForm.Get(shell), widgets.Range{Min: snake.MinSide, Max: snake.MaxSide, Step: snake.Step}
	h := &home{
		shell:  shell,
		name:   shell.NewNameEntry(),
		width:  widgets.NewSpinbox(sides, last.Width),
		height: widgets.NewSpinbox(sides, last.Height),
		seed:   widgets.NewSpinbox(widgets.Range{Max: maxSeed, Step: 1}, last.Seed),
		cells:  widgets.NewFigure("Cells"),
		worth:  widgets.NewFigure("Banana worth"),
		board:  newField(snake.Rules.Defaults),
	}
	h.board.steady = true
	h.name.PlaceHolder = "Optional"
	for _, box := range []*widgets.Spinbox{h.width, h.height, h.seed} {
		box.OnChanged = func(int) { h.showPreview() }
	}
	return h
}

func (h *home) Content() fyne.CanvasObject {
	dice := widgets.NewButton("", diceIcon, func() { h.seed.SetValue(rand.IntN(maxSeed + 1)) })
	fields := widgets.NewForm(
		widgets.Field{Label: "Name", Control: h.name},
		widgets.Field{Label: "Width", Control: h.width},
		widgets.Field{Label: "Height", Control: h.height},
		widgets.Field{Label: "Seed", Control: widgets.Beside(0.5, nil, h.seed, dice)})
	keyList := widgets.NewKeyList(widgets.Keys("Play", fyne.KeyReturn), widgets.Keys("Next field", fyne.KeyTab), widgets.Keys("Back", fyne.KeyEscape))
	stage := widgets.NewRoomyStage(newSide(
		widgets.Even(2, h.cells, h.worth),
		widgets.Column(1, fields, layout.NewSpacer(), keyList),
		widgets.NewPrimaryButton("Play", theme.MediaPlayIcon(), h.play), solo().NewContinuation(h.shell).Button,
	), h.board, nil)
	h.showPreview()
	header := h.shell.NewHeader("Games", h.shell.ShowLauncher, widgets.NewHeading(title, look.Heading).Centered())
	return ui.NewPage(header, stage, nil)
}

func (h *home) Open() {
	h.shell.Focus(h.name)
	h.name.SelectAll()
}

func (h *home) KeyDown(key keys.Key) {
	switch key.Name {
	case fyne.KeyReturn:
		h.play()
	case fyne.KeyEscape:
		h.shell.ShowLauncher()
	}
}

func (h *home) Close() { lastForm.Set(h.shell, h.form()) }

func (h *home) form() form {
	return form{snake.Options{Width: h.width.Value(), Height: h.height.Value()}, h.seed.Value()}
}

func (h *home) play() {
	chosen := h.form()
	solo().Play(h.shell, games.Seed(chosen.Seed), chosen.Options)
}

func (h *home) showPreview() {
	chosen := h.form()
	game, err := snake.Rules.New(games.Seed(chosen.Seed), chosen.Options)
	if err != nil {
		h.shell.ShowError("The board cannot be shown", err)
		return
	}
	h.cells.SetText(fmt.Sprintf("%d × %d", game.Size().X, game.Size().Y))
	h.worth.SetText("+" + widgets.Points(game.Worth()))
	h.board.show(preview(game))
}

// diceIcon's pips wind against its outline, which makes them holes.
var diceIcon = theme.NewThemedResource(fyne.NewStaticResource("dice.svg", []byte(
	`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="
	M6 2H18A4 4 0 0 1 22 6V18A4 4 0 0 1 18 22H6A4 4 0 0 1 2 18V6A4 4 0 0 1 6 2Z
	M5.3 7.3a2 2 0 0 0 4 0a2 2 0 0 0-4 0Z M14.7 7.3a2 2 0 0 0 4 0a2 2 0 0 0-4 0Z M10 12a2 2 0 0 0 4 0a2 2 0 0 0-4 0Z
	M5.3 16.7a2 2 0 0 0 4 0a2 2 0 0 0-4 0Z M14.7 16.7a2 2 0 0 0 4 0a2 2 0 0 0-4 0Z"/></svg>`)))
