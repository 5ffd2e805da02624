package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/say"
	"gridcade/ui/look"
)

// CreateRenderer implements fyne.Widget.
func (t *ScoreTable) CreateRenderer() fyne.WidgetRenderer {
	return &tableRenderer{table: t, icons: map[actionSpot]*widget.Icon{}}
}

// tableRenderer lists its parts afresh at each change. It uses its cells and icons
// again, since Fyne keeps every widget that it has seen for a minute.
type tableRenderer struct {
	table  *ScoreTable
	parts  []fyne.CanvasObject
	icons  map[actionSpot]*widget.Icon
	cells  []*Text
	used   int       // of the cells
	widths []float32 // of the columns
}

func (r *tableRenderer) MinSize() fyne.Size {
	return fyne.NewSize(0, tableHeader+float32(r.table.Places+r.table.Spare)*tableRowLeast)
}

func (r *tableRenderer) Layout(size fyne.Size) {
	t := r.table
	r.parts, r.used = nil, 0
	if t.message != "" {
		r.addMessage(size)
	}
	if len(t.rows) == 0 {
		return
	}
	t.actionWidth = t.measureActions()
	r.widths = t.columnWidths()
	r.addHeader()
	r.addCursor()
	for i := range t.rows {
		r.addRow(i)
	}
	for i := len(t.rows); i < t.Places; i++ {
		r.addVacancy(i)
	}
}

func (r *tableRenderer) Refresh() {
	r.Layout(r.table.Size())
	for _, icon := range r.icons {
		icon.Refresh()
	}
	canvas.Refresh(r.table)
}

func (r *tableRenderer) Objects() []fyne.CanvasObject { return r.parts }

func (*tableRenderer) Destroy() {}

func (r *tableRenderer) add(part fyne.CanvasObject, x, y, width, height float32) {
	Place(part, x, y, width, height)
	r.parts = append(r.parts, part)
}

// cell returns the next unused cell.
func (r *tableRenderer) cell(text string, size float32, color fyne.ThemeColorName) *Text {
	if r.used == len(r.cells) {
		r.cells = append(r.cells, NewText(text, size, color))
	}
	cell := r.cells[r.used]
	cell.Text, cell.TextSize, cell.Color, cell.Bold = text, size, color, false
	r.used++
	return cell
}

func (r *tableRenderer) addMessage(size fyne.Size) {
	style := widget.RichTextStyle{Alignment: fyne.TextAlignCenter, ColorName: look.Quiet}
	if r.table.failed {
		style.ColorName = look.Danger
	}
	message := widget.NewRichText(&widget.TextSegment{Text: r.table.message, Style: style})
	message.Wrapping = fyne.TextWrapWord
	message.Resize(size)
	height := message.MinSize().Height

	var above float32
	if !r.table.failed {
		above = min(14*look.Unit, size.Height/3)
	}
	top := (size.Height - height - above) / 2
	if above > 0 {
		r.addPodium(size.Width/2, top+above-look.Unit, above-look.Unit)
	}
	r.add(message, 0, top+above, size.Width, height)
}

// addPodium draws the three empty steps that wait for the first results.
func (r *tableRenderer) addPodium(middle, floor, height float32) {
	width := height * 2 / 3
	for i, place := range []int{2, 1, 3} {
		step, number := NewSurface(look.Raised), NewHeading(Thousands(place), look.Large).Centered()
		step.Radius, number.Color = look.Unit, look.Quiet
		if place == 1 {
			step.Color, number.Color = look.Accented, look.OnAccent
		}
		x, rise := middle+(float32(i)-1.5)*width, height*(1.25-float32(place)/4)
		r.add(step, x+2, floor-rise, width-4, rise)
		r.add(number, x, floor-rise, width, rise)
	}
}

func (r *tableRenderer) addHeader() {
	t := r.table
	r.addCells(0, tableHeader, func(column ScoreColumn) *Text { return r.cell(column.heading(), look.Small, look.Quiet) })
	if t.Disabled() {
		return
	}
	// The icons have no words, so their heading names the one that is pointed at.
	heading := say.Text(actionsHeading)
	if t.offers(t.hovered) {
		heading = t.Actions[t.hovered.action].Name
	} else if t.focused {
		heading = t.Actions[t.cursor.action].Name
	}
	r.add(NewCaption(say.Upper(heading)).Centered(), t.actionLeft(0), 0, t.Size().Width-t.actionLeft(0), tableHeader)
}

func (r *tableRenderer) addCursor() {
	t := r.table
	if own := t.ownRow(); own >= 0 {
		r.addSurface(look.Highlight, "", 0, own, t.Size().Width)
	}
	if t.offers(t.hovered) {
		r.addSurface(look.Raised, "", t.actionLeft(t.hovered.action), t.hovered.row, t.actionWidth)
	}
	if t.focused && !t.Disabled() {
		r.addSurface(look.Raised, look.Ink, t.actionLeft(t.cursor.action), t.cursor.row, t.actionWidth)
	}
}

func (r *tableRenderer) addSurface(color, outline fyne.ThemeColorName, x float32, row int, width float32) {
	surface := NewSurface(color)
	surface.Radius, surface.Outline = look.Unit-2, outline
	r.add(surface, x, r.table.rowTop(row)+1, width, r.table.rowHeight()-2)
}

func (r *tableRenderer) addRow(index int) {
	t := r.table
	row, top, own := t.rows[index], t.rowTop(index), index == t.ownRow()
	if index == 0 || row.Rank > t.rows[index-1].Rank+1 {
		r.add(canvas.NewRectangle(look.Color(look.Line)), 0, top-1, t.Size().Width, 1)
	}
	r.addCells(top, t.rowHeight(), func(column ScoreColumn) *Text {
		cell := r.cell(column.Text(row), look.Body, look.Ink)
		cell.Bold = own
		return cell
	})
	for i, action := range t.Actions {
		spot := actionSpot{index, i}
		if !t.offers(spot) {
			continue
		}
		if r.icons[spot] == nil {
			r.icons[spot] = widget.NewIcon(action.Icon)
		}
		r.add(r.icons[spot], t.actionLeft(i)+(t.actionWidth-tableIcon)/2, top+(t.rowHeight()-tableIcon)/2, tableIcon, tableIcon)
	}
}

func (r *tableRenderer) addVacancy(index int) {
	r.addCells(r.table.rowTop(index), r.table.rowHeight(), func(column ScoreColumn) *Text {
		if column.Title == RankColumn.Title {
			return r.cell(Thousands(index+1), look.Body, theme.ColorNameDisabled)
		}
		return r.cell("·", look.Body, theme.ColorNameDisabled)
	})
}

func (r *tableRenderer) addCells(top, height float32, newCell func(ScoreColumn) *Text) {
	x := float32(tableGap / 2)
	for i, column := range r.table.Columns {
		cell := newCell(column)
		cell.Align, cell.Shorten = column.Align, column.holdsWords()
		r.add(cell, x, top, r.widths[i], height)
		cell.Refresh()
		x += r.widths[i] + tableGap
	}
}
