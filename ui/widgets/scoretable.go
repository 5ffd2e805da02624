package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/storage"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
)

// RowAction is something that every row with a replay offers.
type RowAction struct {
	Name string
	Icon fyne.Resource
	Do   func(storage.Row)
}

// ScoreTable shows ranked results. To the keyboard it is one stop, not one for
// every button: the arrows move among the rows' actions and Enter works one.
type ScoreTable struct {
	Control
	Columns []ScoreColumn
	Actions []RowAction
	// Places is how many ranks it shows, taken or vacant, so nothing moves as it
	// fills. Spare is how many more rows it keeps room for below them.
	Places, Spare int

	rows    []storage.Row
	own     storage.ResultID
	message string
	failed  bool

	cursor, hovered actionSpot
	actionWidth     float32 // as last laid out
}

// actionSpot is the place of one action on one row.
type actionSpot struct{ row, action int }

var noSpot = actionSpot{-1, -1}

// NewScoreTable makes a table that is blank until it is given rows or a message.
func NewScoreTable(columns ...ScoreColumn) *ScoreTable {
	t := &ScoreTable{Columns: columns, hovered: noSpot}
	t.ExtendBaseWidget(t)
	return t
}

// Rows returns the rows that are shown.
func (t *ScoreTable) Rows() []storage.Row { return t.rows }

// Message returns what stands in place of the rows, if anything does.
func (t *ScoreTable) Message() string { return t.message }

// SetRows shows rows, and marks the one whose ID is own.
func (t *ScoreTable) SetRows(rows []storage.Row, own storage.ResultID) {
	t.rows, t.own, t.message, t.failed = rows, own, "", false
	if len(rows) == 0 {
		t.message = say.Text("Nobody is here yet. First place is yours for the taking.")
	}
	t.cursor, t.hovered = actionSpot{row: max(0, t.ownRow())}, noSpot
	t.Refresh()
}

// SetError shows why there are no rows.
func (t *ScoreTable) SetError(err error) {
	t.rows, t.message, t.failed = nil, say.Text("The scores cannot be read: %v", err), true
	t.Refresh()
}

func (t *ScoreTable) ownRow() int {
	return slices.IndexFunc(t.rows, func(row storage.Row) bool { return t.own != 0 && row.ID == t.own })
}

func (t *ScoreTable) offers(spot actionSpot) bool {
	return spot.row >= 0 && spot.row < len(t.rows) && t.rows[spot.row].HasReplay &&
		spot.action >= 0 && spot.action < len(t.Actions)
}

func (t *ScoreTable) act(spot actionSpot) {
	if t.offers(spot) {
		t.Actions[spot.action].Do(t.rows[spot.row])
	}
}

// Disabled implements fyne.Disableable: Tab skips a table with nothing to offer.
func (t *ScoreTable) Disabled() bool {
	return len(t.Actions) == 0 || !slices.ContainsFunc(t.rows, func(row storage.Row) bool { return row.HasReplay })
}

// Enable implements fyne.Disableable; only its rows enable a table.
func (*ScoreTable) Enable() {}

// Disable implements fyne.Disableable; only its rows disable a table.
func (*ScoreTable) Disable() {}

// Press implements input.Handler. At the table's edge it lets the focus move on.
func (t *ScoreTable) Press(event input.Event) bool {
	if t.Disabled() {
		return false
	}
	if event.Activates() {
		t.act(t.cursor)
		return true
	}
	x, y := event.Command.Step()
	next := actionSpot{min(max(t.cursor.row+y, 0), len(t.rows)-1), min(max(t.cursor.action+x, 0), len(t.Actions)-1)}
	if next == t.cursor {
		return event.Repeat // a held direction stops at the edge
	}
	t.cursor = next
	t.Refresh()
	return true
}

// AccessibilityLabel implements fyne.Accessible. It names the icon that Enter would work.
func (t *ScoreTable) AccessibilityLabel() string {
	if !t.offers(t.cursor) {
		return t.message
	}
	row := t.rows[t.cursor.row]
	return Details(t.Actions[t.cursor.action].Name, Thousands(row.Rank), row.Name)
}

// AccessibilityRole implements fyne.Accessible.
func (*ScoreTable) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// Tapped implements fyne.Tappable.
func (t *ScoreTable) Tapped(event *fyne.PointEvent) { t.act(t.spotAt(event.Position)) }

// MouseIn implements desktop.Hoverable.
func (t *ScoreTable) MouseIn(event *desktop.MouseEvent) { t.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (t *ScoreTable) MouseMoved(event *desktop.MouseEvent) { t.hover(t.spotAt(event.Position)) }

// MouseOut implements desktop.Hoverable.
func (t *ScoreTable) MouseOut() { t.hover(noSpot) }

func (t *ScoreTable) hover(spot actionSpot) {
	if !t.offers(spot) {
		spot = noSpot
	}
	if spot != t.hovered {
		t.hovered = spot
		t.Refresh()
	}
}
