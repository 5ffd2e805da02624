package overflow

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/storage"
	"gridcade/ui/look"
	"gridcade/ui/play"
	"gridcade/ui/widgets"
)

// chooserPage is what the chooser shows.
type chooserPage struct {
	content fyne.CanvasObject

	title, details *widgets.Text
	place, faces   string // the two halves of details
	start          *widgets.Button
	kept           play.Continuation
	topTen         *topTen
	loading        *loadingCard
	problem        *fyne.Container
	cause          *widget.Label
}

func newChooserPage(c *chooser) *chooserPage {
	p := &chooserPage{
		title:   widgets.NewHeading("", look.Large).Centered().Shortened(),
		details: widgets.NewCaption("").Centered(),
		start:   widgets.NewPrimaryButton("Play", theme.MediaPlayIcon(), c.play),
		kept:    c.studio.solo().NewContinuation(c.shell),
		topTen:  newTopTen(c.shell, c.toggleTopTen),
		loading: newLoadingCard(),
		cause:   widgets.NewParagraph(""),
	}
	p.cause.Alignment = fyne.TextAlignCenter
	p.problem = widgets.NewPanel(widgets.AtLeast(cardWidth, 0,
		widgets.Column(0, widgets.NewHeading("This map cannot be used", look.Large).Centered(), p.cause)))
	p.problem.Hide()

	buttons := widgets.Row(1,
		widgets.NewButton("Add map…", theme.ContentAddIcon(), c.askForFile),
		widgets.AtLeast(18*look.Unit, 0, p.start), p.kept.Button,
		widgets.NewButton("Top ten", theme.ListIcon(), c.toggleTopTen))
	keyBar := container.NewCenter(widgets.Row(2,
		widgets.NewKeyBar(widgets.Keys("Map", fyne.KeyLeft, fyne.KeyRight), widgets.Keys("Play", fyne.KeyReturn)),
		p.kept.Hint,
		widgets.NewKeyBar(dragHint(), zoomHint(),
			widgets.Keys("Add", fyne.KeyO), widgets.Keys("Top ten", fyne.KeyR), widgets.Keys("Games", fyne.KeyEscape))))
	p.content = newPage(keyBar, c.viewport,
		newBackButton("Games", c.shell.ShowLauncher),
		floating(middle, start, p.newNameplate(c.browse)),
		floating(end, start, newHelpButton(c.shell)),
		floating(middle, middle, p.problem), floating(middle, middle, p.topTen.panel), floating(middle, middle, p.loading.Container),
		floating(middle, end, buttons))
	return p
}

func (p *chooserPage) newNameplate(browse func(by int)) fyne.CanvasObject {
	previous := widgets.NewQuietButton("", theme.NavigateBackIcon(), func() { browse(-1) })
	next := widgets.NewQuietButton("", theme.NavigateNextIcon(), func() { browse(1) })
	name := widgets.AtLeast(28*look.Unit, 0, widgets.Column(0, p.title, p.details))
	return container.NewStack(widgets.NewSurface(look.Panel), widgets.Pad(0.5, 0.5, widgets.Row(1, previous, name, next)))
}

func (p *chooserPage) showName(name string, names []string) {
	p.faces = ""
	p.title.SetText(name)
	p.showPlace(name, names)
	p.topTen.load(name, storage.Result{})
	p.problem.Hide()
	p.start.Enable()
}

func (p *chooserPage) showPlace(name string, names []string) {
	p.place = ""
	if i := slices.Index(names, name); i >= 0 {
		p.place = fmt.Sprintf("Map %d of %d", i+1, len(names))
	}
	p.details.SetText(p.place + p.faces)
}

func (p *chooserPage) showFaces(count int) {
	p.faces = " · " + widgets.Thousands(count) + " faces"
	p.details.SetText(p.place + p.faces)
}

func (p *chooserPage) showProblem(cause error) {
	p.start.Disable()
	p.cause.SetText(cause.Error())
	widgets.SetVisible(p.problem, true)
	p.content.Refresh()
}
