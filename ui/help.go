package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridcade/resources"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const arcadeRules = `Choose a game with the arrow keys and Enter, or with the mouse. Inside a game, F1 shows its rules.

## Your game is kept
Leave a solo game, or close the window, and its first screen offers **Continue** the next time.

## Replays
Every solo game is recorded. Each row of a score table can be **watched** or **exported** as a file. Drop a
friend's file on this window to watch it, then choose **Play this one** to try the very same game.`

var readingSize = fyne.NewSize(88*look.Unit, 52*look.Unit)

// ShowHelp opens the rules and keys of the present game, or of the arcade.
func (s *Shell) ShowHelp() {
	if len(s.dialogs) > 0 {
		return
	}
	title, rules := s.App.Metadata().Name, arcadeRules
	hints := []widgets.Hint{
		widgets.Keys("Next control", fyne.KeyTab), widgets.Keys("Back", fyne.KeyEscape),
		commandHint("All games", fyne.KeyL), commandHint("Scores", fyne.KeyT),
		commandHint("Open replay", fyne.KeyO), commandHint("Settings", fyne.KeyComma),
	}
	if s.game != nil {
		title, rules, hints = s.game.Title, s.game.Rules, s.game.Keys(s)
	}
	hints = append(hints, widgets.Keys("Mute", fyne.KeyM), fullScreenHint())

	scroll := container.NewVScroll(newRulesText(rules))
	side := widgets.Column(0, container.NewStack(widgets.NewSurface(look.Ground),
		widgets.Pad(2, 2, widgets.AtLeast(22*look.Unit, 0, widgets.NewKeyList(hints...)))))
	s.ShowDialog(Dialog{
		Title:   title,
		Content: widgets.AtLeast(readingSize.Width, readingSize.Height, widgets.Beside(1, nil, scroll, side)),
		key:     func(key keys.Key) { scroll.ScrollToOffset(fyne.NewPos(0, scrolledBy(key, scroll.Offset.Y))) },
	})
}

// newRulesText sets each paragraph apart, as Fyne's Markdown does not.
func newRulesText(markdown string) fyne.CanvasObject {
	paragraphs := widgets.Column(0)
	for paragraph := range strings.SplitSeq(markdown, "\n\n") {
		text := widget.NewRichTextFromMarkdown(paragraph)
		text.Wrapping = fyne.TextWrapWord
		paragraphs.Add(text)
	}
	return paragraphs
}

func (s *Shell) showAbout() {
	if len(s.dialogs) > 0 {
		return
	}
	meta := s.App.Metadata()
	icon := &canvas.Image{Resource: meta.Icon, FillMode: canvas.ImageFillContain}
	identity := widgets.Row(2, widgets.AtLeast(8*look.Unit, 8*look.Unit, icon), widgets.Column(0,
		widgets.NewHeading(meta.Name+" "+meta.Version, look.Heading),
		widgets.NewCaption("Tetris is a trademark of its owner. This project is not affiliated with it.")))

	// A list draws only the lines in sight, and there are thousands.
	lines := strings.Split(resources.License+"\n"+resources.Notices, "\n")
	licences := widgets.NewList(
		func() int { return len(lines) },
		func() fyne.CanvasObject { return widgets.NewCaption("").Shortened() },
		func(line widget.ListItemID, item fyne.CanvasObject) { item.(*widgets.Text).SetText(lines[line]) })
	s.ShowDialog(Dialog{
		Title:   "About",
		Content: widgets.AtLeast(readingSize.Width, readingSize.Height, widgets.Sandwich(2, identity, licences, nil)),
		key:     func(key keys.Key) { licences.ScrollToOffset(scrolledBy(key, licences.GetScrollOffset())) },
	})
}

func scrolledBy(key keys.Key, offset float32) float32 {
	const line, page = 8 * look.Unit, 40 * look.Unit
	steps := map[fyne.KeyName]float32{
		fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeySpace: page,
	}
	return max(0, offset+steps[key.Name])
}
