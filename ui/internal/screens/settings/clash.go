package settings

import (
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// clash is a key or button that was pressed for one command and belongs to another.
type clash struct {
	field     *slotField
	stroke    input.Stroke
	owner     input.Binding
	ownerSlot input.Slot
}

func (c clash) offerSwap(dialogs *dialog.Stack) {
	wanted, given := c.stroke.Source(), c.field.source()
	lines := widgets.Column(0, dialog.Paragraph(say.Text("%s already belongs to “%s”.", wanted, c.owner.Label)+"\n"+c.describeSwap(wanted, given)))
	if c.owner.Sources[c.ownerSlot] = given; !c.owner.HasAny(c.ownerSlot) {
		loss := byKind(c.ownerSlot, "That leaves “%s” with no key.", "That leaves “%s” with no button.")
		lines.Add(widgets.NewText(say.Text(loss, c.owner.Label), look.Body, look.Danger))
	}
	dialogs.Show(dialog.Dialog{
		Title: say.Text(byKind(c.ownerSlot, "That key is taken", "That button is taken")), Content: lines,
		Action: say.Text("Swap"),
		OnAction: func() {
			dialogs.Close()
			c.field.bind(c.stroke)
		},
		OnClose: func() { focus.Set(c.field) },
	})
	focus.Start(dialogs.Root())
}

func (c clash) describeSwap(wanted, given input.Source) string {
	if given.IsEmpty() {
		return say.Text("A swap gives %s to “%s”, and nothing in return.", wanted, c.field.binding().Label)
	}
	return say.Text("A swap gives %s to “%s”, and %s to “%s”.", wanted, c.field.binding().Label, given, c.owner.Label)
}
