package settings

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/stepper"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var globeIcon = fyne.NewStaticResource("globe.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
<path d="M12 1A11 11 0 0 0 12 23A11 11 0 0 0 12 1Z M12 2.8A9.2 9.2 0 0 1 12 21.2A9.2 9.2 0 0 1 12 2.8Z"/>
<path d="M12 1A5.6 11 0 0 0 12 23A5.6 11 0 0 0 12 1Z M12 2.8A3.9 9.2 0 0 1 12 21.2A3.9 9.2 0 0 1 12 2.8Z"/>
<path d="M2.6 7.6H21.4V9.3H2.6Z M2.6 14.7H21.4V16.4H2.6Z"/></svg>`))

// newGlobe marks the language's control in a way that needs no language.
func newGlobe() fyne.CanvasObject {
	return widgets.AtLeast(3.5*look.Unit, 0, widget.NewIcon(theme.NewThemedResource(globeIcon)))
}

// newLanguageControl steps through the system's language and those that there is a font for.
func newLanguageControl(p *prefs.Prefs) fyne.CanvasObject {
	if say.Forced() != "" {
		return widgets.NewCaption(say.Text("Set by %s", say.ForcingVariable)).Shortened()
	}
	var control *stepper.Stepper
	show := func() {
		if language := prefs.Language.Get(p); language == say.Current() {
			control.Value.SetText(language.Name())
		} else {
			control.Value.SetText(say.Text("Same as the system"))
		}
	}
	control = stepper.New(func(by int) {
		offered := append([]say.Language{""}, slices.DeleteFunc(say.Languages(), func(l say.Language) bool { return !l.CanBeDrawn() })...)
		at := max(0, slices.Index(offered, prefs.Language.Get(p)))
		prefs.Language.Set(p, offered[(at+by+len(offered))%len(offered)])
		show()
	})
	show()
	return control
}
