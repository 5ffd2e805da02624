package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/ui/look"
)

// Field is one row of a form.
type Field struct {
	Label   string
	Control fyne.CanvasObject
}

// NewForm lines up labels on the left and their controls on the right.
func NewForm(fields ...Field) *fyne.Container {
	form, shared := Column(1), &formLayout{}
	for _, field := range fields {
		label := NewText(field.Label, look.Body, look.Quiet)
		shared.labels, shared.controls = append(shared.labels, label), append(shared.controls, field.Control)
		form.Objects = append(form.Objects, container.New(shared, label, field.Control))
	}
	return form
}

// formLayout lays out each row of one form, so that they stay lined up when squeezed.
type formLayout struct{ labels, controls []fyne.CanvasObject }

const formGap = 2 * look.Unit

// columns returns all the labels as one object, and all the controls as another.
func (l *formLayout) columns() (labels, controls fyne.CanvasObject) {
	stack := layout.NewStackLayout()
	return &fyne.Container{Layout: stack, Objects: l.labels}, &fyne.Container{Layout: stack, Objects: l.controls}
}

func (l *formLayout) MinSize(row []fyne.CanvasObject) fyne.Size {
	labels, _ := l.columns()
	control := row[1].MinSize()
	return fyne.NewSize(labels.MinSize().Width+formGap+control.Width, max(controlHeight, control.Height))
}

func (l *formLayout) slack(row []fyne.CanvasObject) float32 {
	labels, _ := l.columns()
	return Slack(labels) + Slack(row[1])
}

func (l *formLayout) Layout(row []fyne.CanvasObject, size fyne.Size) {
	labels, controls := l.columns()
	width := labels.MinSize().Width
	if share := squeezeShare(width+formGap+controls.MinSize().Width-size.Width, 0, []fyne.CanvasObject{labels, controls}); share > 0 {
		width -= share * Slack(labels)
	}
	Place(row[0], 0, 0, width, size.Height)
	Place(row[1], width+formGap, 0, size.Width-width-formGap, size.Height)
}
