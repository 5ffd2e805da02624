// Package tug is the smallest game with seats. Tests of the lobby and the round play
// it, and it shows how little a game needs to be played together.
package tug

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/internal/match"
	"gridcade/internal/match/matchtest"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/steering"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Wins is the table in which Tug's rounds count.
var Wins = storage.Table{Game: string(matchtest.Rules.ID), Name: "matches", Ranking: storage.MostWins, Size: 10}

var moveHints = []hints.Hint{hints.Of("Pull", input.Up), hints.Of("Grip", input.Right)}

// Game has the controls of Snake: Up pulls, and Right grips.
func Game() ui.Game {
	return ui.NewGame(screen.Game{
		ID: matchtest.Rules.ID, Title: "Tug", Blurb: "Pull.", Accent: look.Green,
		Picture:  func(*image.RGBA) {},
		Home:     func(services screen.Services) screen.Screen { return home{Services: services} },
		Rules:    "Pull the others' ropes away.",
		Hints:    func(screen.Services) hints.Sheet { return hints.Sheet{Scheme: input.Snake, Hints: moveHints} },
		Controls: input.Snake,
		Tables:   []storage.Table{Wins},
		Matches: &screen.Matches{
			Rules: matchtest.Rules, View: newView, Figures: figures, Hints: moveHints, Wins: Wins,
			Moves: steering.Moves{input.Up: steering.Tap(matchtest.Pull), input.Right: steering.Hold(matchtest.Grip, matchtest.LetGo)},
			Options: []screen.Option{screen.NewOption("Rope", matchtest.Defaults,
				func(o matchtest.Options) string { return strconv.Itoa(o.Rope) + " metres" },
				func(o *matchtest.Options, by int) { o.Rope = max(10, o.Rope+10*by) })},
		},
	})
}

func ropeOf(state *match.State, seat int) int {
	return max(0, state.Engine().(*matchtest.Tug).Rope[seat])
}

func figures(state *match.State, seat int) []screen.Figure {
	return []screen.Figure{{Label: "Rope", Value: strconv.Itoa(ropeOf(state, seat))}}
}

type home struct {
	screen.Base
	screen.Services
}

func (h home) Content() fyne.CanvasObject {
	header := screen.NewHeader("Games", h.Navigator.ShowLauncher, nil, h.Navigator.ShowHelp)
	return screen.NewPage(header, container.NewCenter(widgets.NewPrimaryButton("Together", nil, h.Navigator.ShowLobby)), nil)
}

func (h home) Press(event input.Event) bool {
	switch {
	case event.Proceeds():
		h.Navigator.ShowLobby()
	case event.Command == input.Back:
		h.Navigator.ShowLauncher()
	default:
		return false
	}
	return true
}

// view shows each seat's rope.
type view struct {
	state *match.State
	ropes []*widgets.Figure
	row   *fyne.Container
}

func newView(_ screen.Services, lineup screen.Lineup) screen.MatchView {
	v := &view{row: widgets.Even(1)}
	for seat := range lineup.Setup.Seats {
		v.ropes = append(v.ropes, widgets.NewFigure(seats.ColorName(seat)+" rope"))
		v.row.Add(v.ropes[seat])
	}
	return v
}

func (v *view) Content() fyne.CanvasObject { return v.row }
func (v *view) Attach(state *match.State)  { v.state = state }
func (*view) Close()                       {}

func (v *view) Draw(motion.Moment) {
	for seat, rope := range v.ropes {
		rope.SetNumber(ropeOf(v.state, seat))
	}
}
