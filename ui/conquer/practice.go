package conquer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/host"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var botLevels = []bot.Level{bot.Easy, bot.Normal, bot.Hard}

// practice is the player's choices for a match against bots.
type practice struct {
	conquer.Settings
	Bots  int
	Level bot.Level
}

var practiceSetting = ui.Setting[practice]{
	Key:     "conquer.practice",
	Default: practice{Settings: conquer.DefaultSettings(), Bots: 3, Level: bot.Normal},
}

func loadPractice(shell *ui.Shell) practice {
	p := practiceSetting.Get(shell)
	if p.Validate() != nil || p.Bots < 1 || p.Bots >= conquer.MaxPlayers || !slices.Contains(botLevels, p.Level) {
		return practiceSetting.Default
	}
	return p
}

func (p practice) String() string {
	bots := [...]string{1: "one %s bot", 2: "two %s bots", 3: "three %s bots"}[p.Bots]
	return fmt.Sprintf("Against "+bots+", on %d × %[2]d boxes", strings.ToLower(p.Level.String()), p.Size)
}

// practiceName spares a nameless player the seat's number, which among bots tells nothing.
func practiceName(shell *ui.Shell) string { return cmp.Or(shell.PlayerName(), "Player") }

func startPractice(shell *ui.Shell) {
	choices, s := loadPractice(shell), newSession(shell)
	var err error
	s.host, s.client, err = host.Practice(choices.Settings, practiceName(shell), slices.Repeat([]bot.Level{choices.Level}, choices.Bots), s.notify)
	if err != nil {
		s.Close()
		shell.ShowError("Practice cannot start", err)
		return
	}
	s.practice, s.boardSize = true, choices.Size
	shell.Show(s)
}

// practiceScreen edits the choices for Practice.
type practiceScreen struct {
	ui.BaseScreen
	shell *ui.Shell
	bots  *widgets.Choice[int]
	level *widgets.Choice[bot.Level]
	form  *settingsForm
}

func newPracticeScreen(shell *ui.Shell) *practiceScreen {
	p, choices := &practiceScreen{shell: shell}, loadPractice(shell)
	var levels []widgets.Option[bot.Level]
	for _, level := range botLevels {
		levels = append(levels, widgets.Option[bot.Level]{Label: level.String(), Value: level})
	}
	counts := []widgets.Option[int]{{Label: "One", Value: 1}, {Label: "Two", Value: 2}, {Label: "Three", Value: 3}}
	p.bots = widgets.NewChoice(counts, choices.Bots, func(int) { p.remember() })
	p.level = widgets.NewChoice(levels, choices.Level, func(bot.Level) { p.remember() })
	p.form = newSettingsForm(choices.Settings, p.remember)
	p.form.explain(choices.Settings, choices.Bots+1)
	return p
}

func (p *practiceScreen) Content() fyne.CanvasObject {
	fields := append([]widgets.Field{{Label: "Bots", Control: p.bots}, {Label: "Strength", Control: p.level}}, p.form.fields()...)
	panel := widgets.NewPanel(widgets.Column(2,
		widgets.NewForm(fields...), p.form.target, widgets.NewPrimaryButton("Play", theme.MediaPlayIcon(), p.play)))
	hints := widgets.NewKeyBar(widgets.Keys("Next", fyne.KeyTab), widgets.Keys("Play", fyne.KeyReturn), widgets.Keys("Back", fyne.KeyEscape))
	return ui.NewPage(p.shell.NewHeader("Menu", p.shell.GoHome, newTitle("Practice")), widgets.Limit(formWidth, 0, widgets.Column(2, newLegend(0), panel)), hints)
}

const formWidth = 64 * look.Unit

func (p *practiceScreen) KeyDown(key keys.Key) {
	switch key.Name {
	case fyne.KeyReturn:
		p.play()
	case fyne.KeyEscape:
		p.remember()
		p.shell.GoHome()
	}
}

func (p *practiceScreen) remember() {
	choices := practice{Settings: p.form.settings(), Bots: p.bots.Value(), Level: p.level.Value()}
	p.form.explain(choices.Settings, choices.Bots+1)
	practiceSetting.Set(p.shell, choices)
}

func (p *practiceScreen) play() {
	p.remember()
	startPractice(p.shell)
}
