package widgets

import (
	"fyne.io/fyne/v2"

	"gridcade/ui/look"
)

// Field is one row of a form.
type Field struct {
	Label   string
	Control fyne.CanvasObject
}

// NewForm lines up labels on the left and their controls on the right.
func NewForm(fields ...Field) *fyne.Container {
	labels := make([]*Text, len(fields))
	var widest float32
	for i, field := range fields {
		labels[i] = NewText(field.Label, look.Body, look.Quiet)
		widest = max(widest, labels[i].MinSize().Width)
	}
	form := Column(1)
	for i, field := range fields {
		label := AtLeast(widest, controlHeight, labels[i])
		form.Objects = append(form.Objects, Beside(2, label, field.Control, nil))
	}
	return form
}
