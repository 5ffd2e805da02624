// Package settings is the dialog in which everything is set. Each change applies at once.
package settings

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

// Services is what the settings dialog needs.
type Services struct {
	Dialogs *dialog.Stack
	Input   *input.Layer
	Prefs   *prefs.Prefs
	Speaker *sound.Speaker
	Tasks   *background.Tasks
	DataDir string
	Games   screen.Catalog
	// TextSizeLimit returns the text size in force, and whether lack of room holds it below the setting.
	TextSizeLimit func() (percent int, limited bool)
}

// page is what one tab shows.
type page struct {
	content fyne.CanvasObject
	// hints says what can be done where the focus is. It may be nil.
	hints func() []hints.Hint
	// follow is called in each frame, to show what has changed. It may be nil.
	follow func()
	// confirm takes a Confirm that no control wants. If nil, that closes the dialog.
	confirm func()
	// language is the control for that, on the page that has it.
	language fyne.CanvasObject
}

// tab makes its page when it is first chosen, because Fyne keeps every widget
// for a minute after the dialog has closed.
type tab struct {
	build func() page
	page
}

type settingsDialog struct {
	tabs     *widgets.Choice[*tab]
	pages    *fyne.Container
	legend   *hints.Legend
	listener *listener
	focused  fyne.Focusable // what the hints were made for
}

// Show opens the dialog. Present is the game that is showing, or "" for none.
func Show(s Services, present games.ID) { show(s, present) }

// ShowLanguage opens the dialog with the focus on the language, which has just changed.
func ShowLanguage(s Services, present games.ID) {
	if control, ok := show(s, present).tabs.Value().language.(fyne.Focusable); ok {
		focus.Set(control)
	}
}

func show(s Services, present games.ID) *settingsDialog {
	d := &settingsDialog{pages: container.NewStack(), legend: hints.NewBar(s.Input, input.Dialogs)}
	d.listener = &listener{in: s.Input, onChange: d.showHints}
	d.tabs = widgets.NewChoice(d.tabsFor(s, present), nil, d.turnTo)

	content := widgets.AtLeast(dialog.ReadingSize.Width, dialog.ReadingSize.Height, widgets.Sandwich(2, d.tabs, d.pages, nil))
	s.Dialogs.Show(dialog.Dialog{
		Title: say.Text("Settings"), Content: content, Hints: d.legend,
		Press: d.press, OnClose: d.listener.stop,
		Frame: func(elapsed time.Duration) {
			d.listener.frame(elapsed)
			if s.Dialogs.IsOnTop(content) {
				d.follow()
			}
		},
	})
	d.turnTo(d.tabs.Value())
	return d
}

func (d *settingsDialog) follow() {
	if focus.Current() != d.focused {
		d.showHints()
	}
	if follow := d.tabs.Value().follow; follow != nil {
		follow()
	}
}

func (d *settingsDialog) tabsFor(s Services, present games.ID) (tabs []widgets.Option[*tab]) {
	add := func(label string, build func() page) {
		tabs = append(tabs, widgets.Option[*tab]{Label: label, Value: &tab{build: build}})
	}
	add(say.Text("General"), func() page { return newGeneralPage(s.Prefs, s.TextSizeLimit) })
	add(say.Text("Sound"), func() page { return newSoundPage(s.Prefs, s.Speaker) })
	if rebindable := slices.DeleteFunc(slices.Clone(s.Games), func(g screen.Game) bool { return g.Controls == nil }); len(rebindable) > 0 {
		add(say.Text("Controls"), func() page { return newControlsPage(s.Input, s.Dialogs, d.listener, rebindable, present) })
	}
	add(say.Text("Gamepads"), func() page {
		return newGamepadsPage(teacher{s.Input, s.Dialogs, s.Tasks, s.DataDir}, d.listener, d.tabs)
	})
	for _, game := range s.Games {
		if game.Settings != nil {
			add(game.Title, func() page { return page{content: game.Settings(s.Prefs)} })
		}
	}
	return tabs
}

func (d *settingsDialog) turnTo(t *tab) {
	focus.Set(d.tabs) // a field settles what was typed when it loses the focus
	if t.content == nil {
		t.page = t.build()
		d.pages.Add(t.content)
	}
	for _, content := range d.pages.Objects {
		widgets.SetVisible(content, content == t.content)
	}
	d.showHints()
}

func (d *settingsDialog) press(event input.Event) bool {
	switch confirm := d.tabs.Value().confirm; {
	case event.Command == input.Confirm && confirm != nil:
		confirm()
	case event.Command == input.PreviousPage:
		d.tabs.Step(-1)
	case event.Command == input.NextPage:
		d.tabs.Step(1)
	default:
		return false
	}
	return true
}

func (d *settingsDialog) showHints() {
	d.focused = focus.Current()
	switch l := d.listener; {
	case l.owner == nil:
		shown := []hints.Hint{hints.Of("Page", input.PreviousPage, input.NextPage), hints.Directions("Move (the focus)").PadOnly()}
		if own := d.tabs.Value().hints; own != nil {
			shown = append(shown, own()...)
		}
		d.legend.Set(input.Dialogs, append(shown, hints.Of("Close", input.Back))...)
	case l.wantsButtons:
		d.legend.Set(input.Dialogs, hints.Of("Stop (waiting for a key)", input.Back).KeysOnly())
	default:
		d.legend.Set(input.Dialogs, hints.Of("Stop (waiting for a key)", input.Back))
	}
}
