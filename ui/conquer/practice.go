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
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/widgets"
)

var botLevels = []bot.Level{bot.Easy, bot.Normal, bot.Hard}

// practiceOptions is the player's choices for a match against bots.
type practiceOptions struct {
	conquer.Settings
	Bots  int
	Level bot.Level
}

var practiceSetting = prefs.Setting[practiceOptions]{
	Key:     "conquer.practice",
	Default: practiceOptions{Settings: conquer.DefaultSettings(), Bots: 3, Level: bot.Normal},
}

func loadPractice(p *prefs.Prefs) practiceOptions {
	o := practiceSetting.Get(p)
	if o.Validate() != nil || o.Bots < 1 || o.Bots >= conquer.MaxPlayers || !slices.Contains(botLevels, o.Level) {
		return practiceSetting.Default
	}
	return o
}

func (o practiceOptions) String() string {
	bots := [...]string{1: "one %s bot", 2: "two %s bots", 3: "three %s bots"}[o.Bots]
	return fmt.Sprintf("Against "+bots+", on %d × %[2]d boxes", strings.ToLower(o.Level.String()), o.Size)
}

// practiceName is "Player" for a nameless player, whom the server would number.
func (c common) practiceName() string { return cmp.Or(c.playerName(), "Player") }

func (c common) startPractice() {
	options, s := loadPractice(c.Prefs), newSession(c)
	var err error
	s.host, s.client, err = host.Practice(options.Settings, c.practiceName(), slices.Repeat([]bot.Level{options.Level}, options.Bots), s.notify)
	if err != nil {
		s.Close()
		c.Dialogs.ShowError("Practice cannot start", err)
		return
	}
	s.practice, s.boardSize = true, options.Size
	c.Navigator.Show(s)
}

// optionsScreen edits the options for Practice, and stores each change.
type optionsScreen struct {
	common
	bots  *widgets.Choice[int]
	level *widgets.Choice[bot.Level]
	form  *settingsForm
}

func newOptionsScreen(c common) *optionsScreen {
	o, options := &optionsScreen{common: c}, loadPractice(c.Prefs)
	var levels []widgets.Option[bot.Level]
	for _, level := range botLevels {
		levels = append(levels, widgets.Option[bot.Level]{Label: level.String(), Value: level})
	}
	counts := []widgets.Option[int]{{Label: "One", Value: 1}, {Label: "Two", Value: 2}, {Label: "Three", Value: 3}}
	o.bots = widgets.NewChoice(counts, options.Bots, func(int) { o.remember() })
	o.level = widgets.NewChoice(levels, options.Level, func(bot.Level) { o.remember() })
	o.form = newSettingsForm(options.Settings, o.remember)
	o.form.explain(options.Settings, options.Bots+1)
	return o
}

func (o *optionsScreen) Content() fyne.CanvasObject {
	fields := append([]widgets.Field{{Label: "Bots", Control: o.bots}, {Label: "Strength", Control: o.level}}, o.form.fields()...)
	return o.newFormPage("Practice", "Play", widgets.Column(2,
		widgets.NewForm(fields...), o.form.target, widgets.NewPrimaryButton("Play", theme.MediaPlayIcon(), o.play)))
}

func (o *optionsScreen) Open() { focus.Set(o.bots) }

func (o *optionsScreen) Press(event input.Event) bool {
	switch {
	case event.Proceeds():
		o.play()
	case event.Command == input.Back:
		o.showHome()
	default:
		return false
	}
	return true
}

func (o *optionsScreen) remember() {
	options := practiceOptions{Settings: o.form.settings(), Bots: o.bots.Value(), Level: o.level.Value()}
	o.form.explain(options.Settings, options.Bots+1)
	practiceSetting.Set(o.Prefs, options)
}

func (o *optionsScreen) play() {
	o.remember()
	o.startPractice()
}
