package launcher

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// blurb is one line where that can be made to fit, and else wraps.
type blurb struct {
	content       *fyne.Container
	line, wrapped fyne.CanvasObject
	tightest      float32
}

func newBlurb(text string) *blurb {
	line := widgets.NewText(text, look.Small+1, look.Quiet)
	rich := widget.NewRichText(&widget.TextSegment{Text: text, Style: widget.RichTextStyle{ColorName: look.Quiet, SizeName: theme.SizeNameCaptionText}})
	rich.Wrapping = fyne.TextWrapWord
	b := &blurb{content: container.NewStack(), wrapped: widgets.Pad(-1, -1, rich)} // which undoes its own margin
	b.tightest = line.MinSize().Width - line.Slack()
	b.line = line.Shortened()
	return b
}

func (b *blurb) fit(width float32) {
	shown := b.line
	if width > 0 && width < b.tightest {
		shown = b.wrapped
	}
	b.content.Objects = []fyne.CanvasObject{shown}
	shown.Resize(fyne.NewSize(width, b.content.Size().Height)) // its height follows from its width
}
