package conquer

import (
	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/ui/conquer/internal/players"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const formWidth = 64 * look.Unit

// common is what each of the game's screens embeds and hands on to the next.
type common struct {
	screen.Base
	screen.Services
	net network
	// name is one field for all the screens, since what is typed in it is not
	// saved until a session starts.
	name *widgets.Entry
}

func (c common) playerName() string { return games.CleanName(c.name.Text) }

func (c common) nameRow() widgets.Field { return widgets.Field{Label: "Name", Control: c.name} }

func (c common) showHome()    { c.Navigator.Show(newHome(c)) }
func (c common) showJoin()    { c.Navigator.Show(newJoinScreen(c)) }
func (c common) showOptions() { c.Navigator.Show(newOptionsScreen(c)) }

func (c common) newPage(backLabel string, back func(), heading string, body, footer fyne.CanvasObject) fyne.CanvasObject {
	title := widgets.NewHeading(heading, look.Heading).Centered()
	return screen.NewPage(screen.NewHeader(backLabel, back, title, c.Navigator.ShowHelp), body, footer)
}

// newFormPage shows a form below the rules in brief. Action is what its primary button does.
func (c common) newFormPage(heading, action string, form fyne.CanvasObject) fyne.CanvasObject {
	body := widgets.Limit(formWidth, 0, widgets.Column(2, players.NewLegend(0), widgets.NewPanel(form)))
	return c.newPage("Menu", c.showHome, heading, body, hints.NewBar(c.Input, input.Menus,
		hints.Of("Move", input.Up, input.Down), selectHint, hints.Primary(action), backHint))
}

var (
	selectHint = hints.Of("Select", input.Confirm).PadOnly()
	backHint   = hints.Of("Back", input.Back)
	leaveHint  = hints.Of("Leave", input.Back)
)
