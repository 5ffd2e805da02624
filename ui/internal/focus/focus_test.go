package focus_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"gridcade/ui/internal/focus"
	"gridcade/ui/widgets"
)

type buttons map[rune]*widgets.Button

// grid lays out a button for each letter, in rows, and shows them.
func grid(rows ...string) (*fyne.Container, buttons) {
	column, all := widgets.Column(1), buttons{}
	for _, letters := range rows {
		row := widgets.Even(1)
		for _, letter := range letters {
			all[letter] = widgets.NewButton(string(letter), nil, nil)
			row.Add(all[letter])
		}
		column.Add(row)
	}
	return column, all
}

func show(t *testing.T, content fyne.CanvasObject) {
	test.NewTempApp(t)
	test.NewTempWindow(t, content).Resize(fyne.NewSize(400, 100))
}

func focused() string { return focus.Current().(*widgets.Button).Text }

func TestDirectionsGoToTheNearestUsableControl(t *testing.T) {
	root, all := grid("abc", "def", "g")
	all['e'].Disable()
	show(t, root)
	for _, c := range []struct {
		from rune
		x, y int
		want string
	}{
		{'a', 1, 0, "b"},
		{'a', -1, 0, "a"},
		{'a', 0, -1, "a"},
		{'c', 0, 1, "f"},
		{'d', 1, 0, "f"},
		{'b', 0, 1, "g"},
		{'f', 0, 1, "g"},
		{'g', 0, -1, "d"},
		{'g', 1, 0, "g"},
	} {
		focus.Set(all[c.from])
		if moved := focus.Move(root, c.x, c.y); focused() != c.want || moved != (c.want != string(c.from)) {
			t.Errorf("from %c by %d, %d: at %s, want %s", c.from, c.x, c.y, focused(), c.want)
		}
	}
}

func TestAVisibleTrapKeepsTheFocus(t *testing.T) {
	outside, _ := grid("a")
	inside, all := grid("b", "c")
	trap := focus.Trap(inside)
	root := widgets.Column(1, outside, trap)
	show(t, root)
	focus.Set(all['b'])
	if focus.Move(root, 0, -1) {
		t.Errorf("the focus left for %s", focused())
	}
	if focus.Step(root, -1); focused() != "c" {
		t.Errorf("a step back went to %s", focused())
	}
	trap.Hide()
	if focus.DropHidden(root); focus.Current() != nil {
		t.Errorf("the hidden %s keeps the focus", focused())
	}
	if focus.Start(root); focused() != "a" {
		t.Errorf("it starts at %s", focused())
	}
}

func TestTheFocusScrollsItsControlIntoSight(t *testing.T) {
	column, all := grid("a", "b", "c", "d", "e", "f")
	scroll := container.NewVScroll(column)
	show(t, scroll)
	focus.Set(all['a'])
	for range 4 {
		focus.Move(scroll, 0, 1)
	}
	row := column.Objects[4]
	if top := row.Position().Y - scroll.Offset.Y; focused() != "e" || top < 0 || top+row.Size().Height > scroll.Size().Height {
		t.Errorf("%s is %v below the top of %v", focused(), top, scroll.Size().Height)
	}
}
