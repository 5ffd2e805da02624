package tetris

import (
	"cmp"
	"math"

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

func splitsOf(file replay.File) (splits, error) {
	player, err := replay.NewPlayer(tetris.Rules, file)
	if err != nil {
		return nil, err
	}
	var s splits
	game := player.Engine()
	game.Listen(func(tetris.Event) { s = s.with(game) })
	player.RunTo(file.Ticks)
	return s, nil
}

func linesDone(game *tetris.Game) int { return game.LineGoal() - game.LinesToGo() }

// with adds the lines that a game has just done.
func (s splits) with(game *tetris.Game) splits {
	for len(s) < linesDone(game) {
		s = append(s, game.Ticks())
	}
	return s
}

// pace shows how far ahead of the table's best game a race is, or how far behind.
type pace struct {
	content   *fyne.Container
	caption   *widgets.Text
	gap       *widgets.Figure
	best, own splits
	shown     int // the gap in ticks
}

const unknownGap = math.MinInt

// newPace takes what has been played so far, which is something if the race is continued.
func newPace(soFar replay.File) *pace {
	p := &pace{caption: widgets.NewCaption("").Shortened(), gap: widgets.NewFigure(""), shown: unknownGap}
	p.own, _ = splitsOf(soFar) // it has just been played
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
		if err != nil {
			return
		}
		background.Run(services.Tasks, func() (splits, error) {
			file, err := replay.Decode(recording)
			if err != nil {
				return nil, err
			}
			return splitsOf(file)
		}, func(best splits, _ error) { p.best = best })
	})
}

// onLock must be called as the piece locks, while the game's clock still says when.
func (p *pace) onLock(game *tetris.Game) { p.own = p.own.with(game) }

// gapAt is the gap at the last clear, or the time since the best game's next line if that is more.
func (p *pace) gapAt(ticks int) int {
	gap, done := unknownGap, len(p.own)
	if done > 0 && done <= len(p.best) {
		gap = p.own[done-1] - p.best[done-1]
	}
	if done < len(p.best) && ticks > p.best[done] {
		gap = max(gap, ticks-p.best[done])
	}
	return gap
}

func (p *pace) follow(ticks int) {
	gap := p.gapAt(ticks)
	if gap == p.shown || gap == unknownGap {
		return
	}
	p.shown = gap
	switch seconds := games.Duration(gap).Seconds(); {
	case gap < 0:
		p.show("Ahead of best (time)", look.Success, "−"+say.Decimal(-seconds, 2))
	case gap > 0:
		p.show("Behind best (time)", look.Danger, "+"+say.Decimal(seconds, 2))
	default:
		p.show("Level with best (time)", look.Ink, say.Decimal(0, 2))
	}
}

func (p *pace) show(caption say.Message, color fyne.ThemeColorName, gap string) {
	p.caption.SetText(say.Upper(say.Text(caption)))
	p.gap.Color = color
	p.gap.SetText(gap)
}
