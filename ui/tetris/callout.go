package tetris

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/tetris"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const calloutShown, calloutLines, headlineSize = 2 * time.Second, 3, look.Large - 2

// callout names a notable clear for two seconds, beside the well so that it hides
// nothing. Its first line is the headline.
type callout struct {
	content *fyne.Container
	lines   []*widgets.Text
	clock   *motion.Clock
	names   []string
	showing motion.Tween
}

func newCallout(clock *motion.Clock, lines int) *callout {
	c := &callout{content: widgets.Column(0), lines: make([]*widgets.Text, lines), clock: clock}
	for i := range c.lines {
		c.lines[i] = widgets.NewHeading("", 0).Centered().Shortened()
		c.content.Add(c.lines[i])
	}
	c.lines[0].Color = look.Accented
	c.setZoom(1)
	return c
}

func (c *callout) setZoom(factor float32) {
	for _, line := range c.lines {
		line.TextSize = (look.Body - 1) * factor
	}
	c.lines[0].TextSize = headlineSize * factor
}

// fullSpins is by the lines cleared, of which a T spans at most three.
var fullSpins = [...]say.Message{"T-spin", "T-spin single", "T-spin double", "T-spin triple"}

// calloutWidth is the least in which every headline can be read, at a size of text.
func calloutWidth(textSize float32) (width float32) {
	for _, name := range append(fullSpins[:], "T-spin mini", "All clear!", "Back-to-back") {
		width = max(width, tightWidth(widgets.NewHeading(say.Text(name), textSize)))
	}
	return width
}

// feats names what is special about a clear, the greatest first.
func feats(c tetris.Clear) []string {
	var names []string
	switch {
	case c.Spin == tetris.FullSpin:
		names = append(names, say.Text(fullSpins[c.Lines]))
	case c.Spin == tetris.MiniSpin:
		names = append(names, say.Text("T-spin mini"))
	case c.Lines == 4:
		names = append(names, say.Text("Tetris!"))
	}
	if c.Emptied {
		names = slices.Insert(names, 0, say.Text("All clear!"))
	}
	if c.BackToBack {
		names = append(names, say.Text("Back-to-back"))
	}
	if c.Combo > 0 {
		names = append(names, say.Text("Combo %d", c.Combo))
	}
	return names
}

// announce adds to what was announced in the same frame, and replaces anything older.
func (c *callout) announce(names ...string) {
	if len(names) == 0 {
		return
	}
	if c.showing.Progress() == 0 {
		names = slices.Concat(c.names, names)
	}
	c.showing = c.clock.Tween(calloutShown)
	c.show(names)
}

func (c *callout) update() {
	if c.names != nil && !c.showing.Running() {
		c.clear()
	}
}

func (c *callout) clear() { c.show(nil) }

func (c *callout) show(names []string) {
	c.names = names
	texts := make([]string, len(c.lines))
	copy(texts, names)
	for i, line := range c.lines {
		line.SetText(texts[i])
	}
}
