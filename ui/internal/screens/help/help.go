// Package help shows the rules of a game or of the arcade, and the About page.
package help

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridcade/resources"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const arcadeRules say.Message = `Choose a game with the keyboard, the mouse or a gamepad. Inside a game, Help shows its rules.
The keys and buttons of every game can be changed in **Settings**.

## Your game is kept
Leave a solo game, or close the window, and its first screen offers **Continue** the next time.

## Replays
Every solo game is recorded. Each row of a score table can be **watched** or **exported** as a file. Drop a
friend's file on this window to watch it, then choose **Play this one** to try the very same game.`

// ShowArcade opens the page about the arcade as a whole.
func ShowArcade(dialogs *dialog.Stack, in *input.Layer) {
	ShowRules(dialogs, in, fyne.CurrentApp().Metadata().Name, arcadeRules, hints.Sheet{Scheme: input.Menus, Hints: []hints.Hint{
		hints.Directions("Move (the focus)"), hints.Of("Choose", input.Confirm), hints.Of("Back", input.Back),
		hints.Of("Next control", input.NextControl), hints.Of("Page or tab", input.PreviousPage, input.NextPage).PadOnly(),
		hints.Of("Play", input.Play), hints.Of("All games", input.AllGames), hints.Of("Scores", input.Scores),
		hints.Of("Open replay", input.OpenReplay), hints.Of("Settings", input.Settings),
	}})
}

// ShowRules opens rules, written in Markdown, beside the keys or buttons that go with them.
func ShowRules(dialogs *dialog.Stack, in *input.Layer, title string, rules say.Message, sheet hints.Sheet) {
	keys := slices.Concat(sheet.Hints, []hints.Hint{hints.Of("Mute", input.Mute), hints.Of("Full screen", input.FullScreen)})
	scroll := container.NewVScroll(newRulesText(rules))
	side := widgets.Column(0, container.NewStack(widgets.NewSurface(look.Ground),
		widgets.Pad(2, 1.5, widgets.AtLeast(22*look.Unit, 0, hints.NewList(in, sheet.Scheme, keys...)))))
	dialogs.Show(dialog.Dialog{
		Title:   title,
		Content: widgets.AtLeast(dialog.ReadingSize.Width, dialog.ReadingSize.Height, widgets.Beside(1, nil, scroll, side)),
		Hints:   newReadingHints(in),
		Press:   scrolling(func(by float32) { scroll.ScrollToOffset(fyne.NewPos(0, max(0, scroll.Offset.Y+by))) }),
	})
}

// newRulesText sets each paragraph apart, as Fyne's Markdown does not.
func newRulesText(markdown say.Message) fyne.CanvasObject {
	paragraphs := widgets.Column(0)
	for _, paragraph := range say.Paragraphs(markdown) {
		text := widget.NewRichTextFromMarkdown(paragraph)
		text.Wrapping = fyne.TextWrapWord
		paragraphs.Add(text)
	}
	return container.New(layout.NewCustomPaddedLayout(0, 0, 0, look.Unit), paragraphs) // clear of the scroll bar
}

// ShowAbout opens the version and the licences.
func ShowAbout(dialogs *dialog.Stack, in *input.Layer) {
	meta := fyne.CurrentApp().Metadata()
	icon := &canvas.Image{Resource: meta.Icon, FillMode: canvas.ImageFillContain}
	identity := widgets.Row(2, widgets.AtLeast(8*look.Unit, 8*look.Unit, icon), widgets.Column(0,
		widgets.NewHeading(meta.Name+" "+meta.Version, look.Heading),
		widgets.NewCaption(say.Text("Tetris is a trademark of its owner. This project is not affiliated with it."))))

	// A list draws only the lines in sight, and there are thousands.
	lines := strings.Split(resources.License+"\n"+resources.Notices, "\n")
	licences := widgets.NewList(
		func() int { return len(lines) },
		func() fyne.CanvasObject { return widgets.NewCaption("").Shortened() },
		func(line widget.ListItemID, item fyne.CanvasObject) { item.(*widgets.Text).SetText(lines[line]) })
	dialogs.Show(dialog.Dialog{
		Title:   say.Text("About"),
		Content: widgets.AtLeast(dialog.ReadingSize.Width, dialog.ReadingSize.Height, widgets.Sandwich(2, identity, licences, nil)),
		Hints:   newReadingHints(in),
		Press:   scrolling(func(by float32) { licences.ScrollToOffset(max(0, licences.GetScrollOffset()+by)) }),
	})
}

func newReadingHints(in *input.Layer) fyne.CanvasObject {
	return hints.NewBar(in, input.Dialogs, hints.Of("Scroll", input.Up, input.Down), hints.Of("Close", input.Back))
}

// scrolling makes a dialog's Press that scrolls by lines and by pages.
func scrolling(scrollBy func(float32)) func(input.Event) bool {
	const line, page = 8 * look.Unit, 40 * look.Unit
	steps := map[input.Command]float32{
		input.Up: -line, input.Down: line, input.PreviousPage: -page, input.NextPage: page, input.Toggle: page,
	}
	return func(event input.Event) bool {
		step, scrolls := steps[event.Command]
		if scrolls {
			scrollBy(step)
		}
		return scrolls
	}
}
