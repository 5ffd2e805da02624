package widgets

import "fyne.io/fyne/v2"

// Renderer is a fyne.WidgetRenderer made of functions, for widgets too small to
// deserve a renderer type of their own.
type Renderer struct {
	Widget fyne.Widget
	Parts  []fyne.CanvasObject
	// Least returns the widget's minimum size.
	Least func() fyne.Size
	// Arrange places the parts.
	Arrange func(fyne.Size)
	// Update copies the widget's state and the theme into the parts. It may be nil.
	Update func()
}

// Ready brings the parts up to date and returns the renderer.
func (r *Renderer) Ready() fyne.WidgetRenderer {
	if r.Update != nil {
		r.Update()
	}
	return r
}

// Objects implements fyne.WidgetRenderer.
func (r *Renderer) Objects() []fyne.CanvasObject { return r.Parts }

// MinSize implements fyne.WidgetRenderer.
func (r *Renderer) MinSize() fyne.Size { return r.Least() }

// Layout implements fyne.WidgetRenderer.
func (r *Renderer) Layout(size fyne.Size) { r.Arrange(size) }

// Refresh implements fyne.WidgetRenderer.
func (r *Renderer) Refresh() {
	r.Ready()
	r.Arrange(r.Widget.Size())
	for _, part := range r.Parts {
		part.Refresh()
	}
}

// Destroy implements fyne.WidgetRenderer.
func (*Renderer) Destroy() {}
