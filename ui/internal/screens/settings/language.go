package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/stepper"
	"gridcade/ui/widgets"
)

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
