package conquer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/conquer"
	"gridcade/internal/match"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// practiceOptions is the player's choices for a match against bots.
type practiceOptions struct {
	conquer.Settings
	Bots  int
	Level int // a place in match.Levels
}

var practiceSetting = prefs.Setting[practiceOptions]{
	Key:     "conquer.practice",
	Default: practiceOptions{Settings: conquer.DefaultSettings(), Bots: 3, Level: 1},
}

func loadPractice(p *prefs.Prefs) practiceOptions {
	o := practiceSetting.Get(p)
	if o.Validate() != nil || o.Bots < 1 || o.Bots >= conquer.MaxPlayers || o.Level < 0 || o.Level >= len(match.Levels) {
		return practiceSetting.Default
	}
	return o
}

func (o practiceOptions) summary() string {
	against := [...]string{
		say.Count("Against %d easy bots", o.Bots), say.Count("Against %d normal bots", o.Bots), say.Count("Against %d hard bots", o.Bots),
	}
	return widgets.Details(against[o.Level], sizeLabel(o.Size))
}

// optionsScreen edits the options for Practice, and stores each change.
type optionsScreen struct {
	screen.Base
	home  *home // whose name field counts when play starts
	bots  *widgets.Choice[int]
	level *widgets.Choice[int]
	form  *settingsForm
}

func newOptionsScreen(h *home) *optionsScreen {
	o, options := &optionsScreen{home: h}, loadPractice(h.Prefs)
	levels := []widgets.Option[int]{{Label: say.Text("Easy")}, {Label: say.Text("Normal"), Value: 1}, {Label: say.Text("Hard"), Value: 2}}
	counts := []widgets.Option[int]{{Label: say.Text("One (bot)"), Value: 1}, {Label: say.Text("Two (bots)"), Value: 2}, {Label: say.Text("Three (bots)"), Value: 3}}
	o.bots = widgets.NewChoice(counts, options.Bots, func(int) { o.remember() })
	o.level = widgets.NewChoice(levels, options.Level, func(int) { o.remember() })
	o.form = newSettingsForm(options.Settings, o.remember)
	o.form.explain(options.Settings, options.Bots+1)
	return o
}

func (o *optionsScreen) Content() fyne.CanvasObject {
	fields := append([]widgets.Field{{Label: say.Text("Bots"), Control: o.bots}, {Label: say.Text("Strength (of bots)"), Control: o.level}}, o.form.fields()...)
	form := widgets.Column(1, widgets.NewForm(fields...), o.form.target, widgets.NewPrimaryButton(say.Text("Play"), theme.MediaPlayIcon(), o.play))
	header := screen.NewHeader("Menu", o.back, widgets.NewHeading(say.Text("Practice"), look.Heading).Centered(), o.home.Navigator.ShowHelp)
	return screen.NewPage(header, widgets.Limit(64*look.Unit, 0, widgets.Column(1, newLegend(), widgets.NewPanel(form))),
		hints.NewBar(o.home.Input, input.Menus, hints.Of("Move (the focus)", input.Up, input.Down), selectHint, hints.Primary("Play"), backHint))
}

func (o *optionsScreen) Open() { focus.Set(o.bots) }

// Reword implements screen.Rewording.
func (o *optionsScreen) Reword() {
	o.remember()
	o.home.reworded().showOptions()
}

func (o *optionsScreen) Press(event input.Event) bool {
	switch {
	case event.Proceeds():
		o.play()
	case event.Command == input.Back:
		o.back()
	default:
		return false
	}
	return true
}

func (o *optionsScreen) remember() {
	options := practiceOptions{Settings: o.form.settings(), Bots: o.bots.Value(), Level: o.level.Value()}
	o.form.explain(options.Settings, options.Bots+1)
	practiceSetting.Set(o.home.Prefs, options)
}

func (o *optionsScreen) play() {
	o.remember()
	o.home.practise()
}

func (o *optionsScreen) back() { o.home.Navigator.Show(o.home) }
