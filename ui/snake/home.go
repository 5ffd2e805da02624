package snake

import (
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/look"
	"gridcade/ui/snake/internal/art"
	"gridcade/ui/widgets"
)

const maxSeed = 500

// form is what the first screen remembers, besides the player's name.
type form struct {
	snake.Options
	Seed int `json:"seed"`
}

var lastForm = prefs.Setting[form]{Key: "snake.form", Default: form{Options: snake.Rules.Defaults}}

// home is the form that starts a game, beside a picture of the board that it describes.
type home struct {
	screen.Still
	screen.Services
	name                  *widgets.Entry
	width, height, seed   *widgets.Spinbox
	gentle                *widgets.Switch
	aboutBoard, aboutPace *widgets.Text
	board                 *board
	kept                  *solo.Continuation
	legend                *hints.Legend
	onName                bool // the focus, as the legend has it
}

func newHome(services screen.Services) screen.Screen {
	last, sides := lastForm.Get(services.Prefs), widgets.Range{Min: snake.MinSide, Max: snake.MaxSide, Step: snake.Step}
	h := &home{
		Services:   services,
		name:       screen.NewNameField(services.Prefs),
		width:      widgets.NewSpinbox(sides, last.Width),
		height:     widgets.NewSpinbox(sides, last.Height),
		seed:       widgets.NewSpinbox(widgets.Range{Max: maxSeed, Step: 1}, last.Seed),
		aboutBoard: widgets.NewText("", look.Small, look.Ink).Shortened(),
		aboutPace:  widgets.NewText("", look.Small, look.Ink).Shortened(),
		board:      newBoard(1, 1),
		kept:       soloGame().NewContinuation(services),
		legend:     hints.NewBar(services.Input, input.FirstScreen, formHints(false)...),
	}
	// Continue's first key is a letter, which the name field would type.
	resume := hints.Of("Continue", input.Continue)
	h.kept.Hint.Set(input.FirstScreen, resume.Second(), resume.PadOnly())
	h.gentle = widgets.NewSwitch(last.Pace == games.Gentle, func(bool) { h.showPreview() })
	h.board.fixedRoom = true
	h.name.PlaceHolder = say.Text("Optional")
	for _, box := range []*widgets.Spinbox{h.width, h.height, h.seed} {
		box.OnChanged = func(int) { h.showPreview() }
	}
	return h
}

func (h *home) Content() fyne.CanvasObject {
	dice := widgets.NewButton("", diceIcon, func() { h.seed.SetValue(rand.IntN(maxSeed + 1)) }).Labelled(say.Text("Random seed"))
	fields := widgets.NewForm(
		widgets.Field{Label: say.Text("Name"), Control: h.name},
		widgets.Field{Label: say.Text("Width"), Control: h.width},
		widgets.Field{Label: say.Text("Height"), Control: h.height},
		widgets.Field{Label: say.Text("Seed"), Control: widgets.Beside(0.5, nil, h.seed, dice)},
		widgets.Field{Label: say.Text("Gentle (pace)"), Control: h.gentle})
	together := hints.Of("Together", input.Together)
	togetherHint := hints.NewBar(h.Input, input.FirstScreen, together.Second(), together.PadOnly()) // as for Continue
	stage := widgets.NewRoomyStage(newSide(nil,
		widgets.NewPanel(widgets.Column(1, fields, widgets.Column(0, h.aboutPace, h.aboutBoard), layout.NewSpacer(), widgets.Center(widgets.Row(2, togetherHint, h.kept.Hint)), h.legend)),
		widgets.Column(1, widgets.Even(1,
			widgets.NewPrimaryButton(say.Text("Play"), theme.MediaPlayIcon(), h.play),
			widgets.NewButton(say.Text("Together"), theme.AccountIcon(), h.meet)), h.kept.Button),
	), h.board, nil)
	h.showPreview()
	header := screen.NewHeader("Games", h.Navigator.ShowLauncher, widgets.NewHeading(title, look.Heading).Centered(), h.Navigator.ShowHelp)
	return screen.NewPage(header, stage, nil)
}

func (h *home) Open() { focus.Set(h.name) }

func (h *home) Frame(time.Duration) {
	if onName := focus.Current() == h.name; onName != h.onName {
		h.onName = onName
		h.legend.Set(input.FirstScreen, formHints(onName)...)
	}
}

func formHints(onName bool) []hints.Hint {
	play, back := hints.Primary("Play"), hints.Of("Back", input.Back)
	if onName {
		return []hints.Hint{play, hints.Of("Type name", input.Confirm).PadOnly(), back}
	}
	return []hints.Hint{play, back}
}

func (*home) Scheme() *input.Scheme { return input.FirstScreen }

func (h *home) Press(event input.Event) bool {
	switch event.Command {
	case input.Confirm, input.Play:
		h.play()
	case input.Together:
		h.meet()
	case input.Continue:
		h.kept.Accept()
	case input.Back:
		h.Navigator.ShowLauncher()
	default:
		return false
	}
	return true
}

func (h *home) Close() {
	lastForm.Set(h.Prefs, h.form())
	h.board.free()
}

func (h *home) form() form {
	chosen := form{snake.Options{Width: h.width.Value(), Height: h.height.Value()}, h.seed.Value()}
	if h.gentle.On() {
		chosen.Pace = games.Gentle
	}
	return chosen
}

func (h *home) play() {
	chosen := h.form()
	soloGame().MayReplace(h.Services, tableOf(chosen.Options), func() {
		h.Prefs.SetPlayerName(h.name.Text)
		soloGame().Start(h.Services, games.Seed(chosen.Seed), chosen.Options)
	})
}

func (h *home) meet() {
	h.Prefs.SetPlayerName(h.name.Text)
	h.Navigator.ShowLobby()
}

func (h *home) showPreview() {
	chosen := h.form()
	game, err := snake.Rules.New(games.Seed(chosen.Seed), chosen.Options)
	if err != nil {
		h.Dialogs.ShowError("The board cannot be shown", err)
		return
	}
	preview, pace := art.Preview, say.Text("Ever faster, between solid walls")
	if game.Wraps() {
		preview, pace = art.OpenPreview, say.Text("Always slow, with open walls")
	}
	h.aboutPace.SetText(pace)
	h.aboutBoard.SetText(say.Text("%d × %d cells, +%s a banana", game.Size().X, game.Size().Y, widgets.Points(game.Worth())))
	food, _ := game.Food()
	h.board.show(preview(game.Size(), game.Segment(0), food))
	h.kept.Choose(tableOf(chosen.Options))
}

// diceIcon draws its pips the opposite way round to its outline, which makes them holes.
var diceIcon = theme.NewThemedResource(fyne.NewStaticResource("dice.svg", []byte(
	`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="
	M6 2H18A4 4 0 0 1 22 6V18A4 4 0 0 1 18 22H6A4 4 0 0 1 2 18V6A4 4 0 0 1 6 2Z
	M5.3 7.3a2 2 0 0 0 4 0a2 2 0 0 0-4 0Z M14.7 7.3a2 2 0 0 0 4 0a2 2 0 0 0-4 0Z M10 12a2 2 0 0 0 4 0a2 2 0 0 0-4 0Z
	M5.3 16.7a2 2 0 0 0 4 0a2 2 0 0 0-4 0Z M14.7 16.7a2 2 0 0 0 4 0a2 2 0 0 0-4 0Z"/></svg>`)))
