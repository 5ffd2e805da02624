package ui

import (
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
)

func (s *Shell) chooseLanguage(p *prefs.Prefs) {
	wanted := append([]string{string(prefs.Language.Get(p))}, s.Locales...)
	if forced := say.Forced(); forced != "" {
		wanted = []string{forced}
	}
	say.Use(say.Choose(wanted...), append(wanted, s.Locales...)...)
	s.language = prefs.Language.Get(p)
}

// followLanguage rewords the window if the setting has changed.
func (s *Shell) followLanguage() {
	p, before := s.services.Prefs, say.Current()
	if prefs.Language.Get(p) == s.language {
		return
	}
	if s.chooseLanguage(p); say.Current() != before {
		s.menu = newMenuBar(s.navigator, s.dispatcher.Shell)
		s.showMenuBar(s.Window.MainMenu() != nil)
		s.services.Dialogs.Banner.Reword()
		s.navigator.Reword()
	}
}
