package tetris

import (
	"cmp"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// splits holds the tick at which a race had its first line done, its second, and so on.
type splits []int

func splitsOf(recording []byte) (splits, error) {
	file, err := replay.Decode(recording)
	if err != nil {
		return nil, err
	}
	player, err := replay.NewPlayer(tetris.Rules, file)
	if err != nil {
		return nil, err
	}
	var s splits
	game := player.Engine()
	game.Listen(func(tetris.Event) {
		for len(s) < linesDone(game) {
			s = append(s, game.Ticks())
		}
	})
	player.RunTo(file.Ticks)
	return s, nil
}

func linesDone(game *tetris.Game) int { return game.LineGoal() - game.LinesToGo() }

// pace shows how far ahead of the table's best game a race was at its last clear,
// or how far behind.
type pace struct {
	content *fyne.Container
	caption *widgets.Text
	gap     *widgets.Figure
	best    splits
	done    int // lines, as last seen
}

func newPace(game *tetris.Game) *pace {
	p := &pace{done: linesDone(game), caption: widgets.NewCaption("").Shortened(), gap: widgets.NewFigure("")}
	p.show("Against best (time)", look.Quiet, "–")
	p.content = widgets.Column(0, p.caption, p.gap)
	return p
}

// load looks for a table's best game. Without one that plays, no gap is ever shown.
func (p *pace) load(services screen.Services, table storage.Table) {
	background.Load(services.Store, func(store *storage.Store) ([]byte, error) {
		rows, err := store.Top(table)
		if err != nil || len(rows) == 0 {
			return nil, cmp.Or(err, storage.ErrNotFound)
		}
		return store.Replay(rows[0].ID)
	}, func(recording []byte, err error) {
		if err == nil {
			background.Run(services.Tasks, func() (splits, error) { return splitsOf(recording) },
				func(best splits, _ error) { p.best = best })
		}
	})
}

// onLock must be called as the piece locks, while the game's clock still says when.
func (p *pace) onLock(game *tetris.Game) {
	before := p.done
	if p.done = linesDone(game); p.done == before || p.done > len(p.best) {
		return
	}
	switch gap := games.Duration(game.Ticks() - p.best[p.done-1]).Seconds(); {
	case gap < 0:
		p.show("Ahead of best (time)", look.Success, "−"+say.Decimal(-gap, 2))
	case gap > 0:
		p.show("Behind best (time)", look.Danger, "+"+say.Decimal(gap, 2))
	default:
		p.show("Level with best (time)", look.Ink, say.Decimal(0, 2))
	}
}

func (p *pace) show(caption say.Message, color fyne.ThemeColorName, gap string) {
	p.caption.SetText(say.Upper(say.Text(caption)))
	p.gap.Color = color
	p.gap.SetText(gap)
}
