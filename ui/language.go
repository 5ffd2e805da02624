package ui

import (
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
)

// chooseLanguage follows the setting, and reports whether that made the language another.
func (s *Shell) chooseLanguage(p *prefs.Prefs) bool {
	wanted := append([]string{string(prefs.Language.Get(p))}, s.Locales...)
	if forced := say.Forced(); forced != "" {
		wanted = []string{forced}
	}
	before := say.Current()
	say.Use(say.Choose(wanted...), append(wanted, s.Locales...)...)
	s.language = prefs.Language.Get(p)
	return say.Current() != before
}

// followLanguage rewords the window if the setting has changed.
func (s *Shell) followLanguage() {
	if p := s.services.Prefs; prefs.Language.Get(p) != s.language && s.chooseLanguage(p) {
		s.menu = newMenuBar(s.navigator, s.dispatcher.Shell)
		s.showMenuBar(s.Window.MainMenu() != nil)
		s.services.Dialogs.Banner.Reword()
		s.navigator.Reword()
	}
}
