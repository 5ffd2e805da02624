package widgets

import (
	"math"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/say"
	"gridcade/ui/look"
)

const (
	tableHeader   = 3 * look.Unit
	tableRowLeast = 3 * look.Unit
	tableRowMost  = 6 * look.Unit
	tableAction   = 4 * look.Unit
	tableGap      = 1.5 * look.Unit
	tableIcon     = 18
)

const actionsHeading say.Message = "Replay"

func (t *ScoreTable) rowHeight() float32 {
	return min(tableRowMost, (t.Size().Height-tableHeader)/float32(max(1, t.Places+t.Spare, len(t.rows))))
}

func (t *ScoreTable) rowTop(row int) float32 { return tableHeader + float32(row)*t.rowHeight() }

func (t *ScoreTable) actionLeft(action int) float32 {
	return t.Size().Width - float32(len(t.Actions)-action)*t.actionWidth
}

func (t *ScoreTable) spotAt(position fyne.Position) actionSpot {
	return actionSpot{
		row:    int(math.Floor(float64((position.Y - tableHeader) / t.rowHeight()))),
		action: int(math.Floor(float64((position.X - t.actionLeft(0)) / max(tableAction, t.actionWidth)))),
	}
}

// measureActions returns a width for each action, such that any of their headings fits above them all.
func (t *ScoreTable) measureActions() float32 {
	widest := widthOf(say.Upper(say.Text(actionsHeading)), smallestText)
	for _, action := range t.Actions {
		widest = max(widest, widthOf(say.Upper(action.Name), smallestText))
	}
	return max(tableAction, widest/float32(max(1, len(t.Actions))))
}

// columnWidths goes by the shares, except that a column whose heading or numbers
// need more takes it from those that have some to spare.
func (t *ScoreTable) columnWidths() []float32 {
	var shares, lack, spare float32
	for _, column := range t.Columns {
		shares += column.Share
	}
	unit := (t.actionLeft(0) - tableGap*float32(len(t.Columns)) - tableGap/2) / shares
	widths, needs := make([]float32, len(t.Columns)), make([]float32, len(t.Columns))
	for i, column := range t.Columns {
		widths[i], needs[i] = column.Share*unit, widthOf(column.heading(), look.Small)
		if column.holdsWords() {
			needs[i] = max(needs[i], widths[i]*2/3)
		} else {
			for _, row := range t.rows {
				needs[i] = max(needs[i], widthOf(column.Text(row), look.Body))
			}
		}
		if column.Title == RankColumn.Title { // which vacant places have too
			needs[i] = max(needs[i], widthOf(Thousands(t.Places), look.Body))
		}
		lack, spare = lack+max(0, needs[i]-widths[i]), spare+max(0, widths[i]-needs[i])
	}
	room := unit * shares
	for i, need := range needs {
		switch {
		case lack > spare: // all shrink alike
			widths[i] = need * room / (room + lack - spare)
		case need >= widths[i]:
			widths[i] = need
		default:
			widths[i] -= (widths[i] - need) * lack / spare
		}
	}
	return widths
}

func widthOf(text string, size float32) float32 {
	return fyne.MeasureText(text, size, fyne.TextStyle{}).Width
}
