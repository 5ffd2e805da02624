package uitest

import (
	"iter"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"gridcade/ui/internal/say"
	"gridcade/ui/widgets"
)

// Visible yields every visible T of the topmost dialog, or else of the screen.
func Visible[T fyne.CanvasObject](a *Arcade) iter.Seq[T] {
	root := a.Window.Canvas().Overlays().Top()
	if root == nil {
		root = a.Window.Content()
	}
	return func(yield func(T) bool) { walk(root, yield) }
}

func walk[T fyne.CanvasObject](object fyne.CanvasObject, yield func(T) bool) bool {
	if !object.Visible() {
		return true
	}
	if match, ok := object.(T); ok && !yield(match) {
		return false
	}
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	return !slices.ContainsFunc(children, func(child fyne.CanvasObject) bool { return !walk(child, yield) })
}

// Find returns the first visible T, and fails the test if there is none.
func Find[T fyne.CanvasObject](a *Arcade) T {
	a.t.Helper()
	for match := range Visible[T](a) {
		return match
	}
	var none T
	a.t.Fatalf("no %T is showing, only: %s", none, a.Text())
	return none
}

// Text returns all the visible text, in order and without separators, so that
// a figure's digits and a wrapped line's words stand together.
func (a *Arcade) Text() string {
	var all strings.Builder
	for text := range Visible[*canvas.Text](a) {
		all.WriteString(text.Text)
	}
	return all.String()
}

// Shows reports whether text is visible, whatever the spaces in it. A whole message
// is looked for in the arcade's language.
func (a *Arcade) Shows(text string) bool {
	text = say.Text(say.Message(text))
	return strings.Contains(strings.ReplaceAll(a.Text(), " ", ""), strings.ReplaceAll(text, " ", ""))
}

// Expect fails the test unless each text is visible.
func (a *Arcade) Expect(texts ...string) {
	a.t.Helper()
	for _, text := range texts {
		if !a.Shows(text) {
			a.t.Fatalf("%q is not showing, only: %s", text, a.Text())
		}
	}
}

// Button returns the visible button with that label, or nil.
func (a *Arcade) Button(label string) *widgets.Button {
	for button := range Visible[*widgets.Button](a) {
		if button.AccessibilityLabel() == label || button.AccessibilityLabel() == say.Text(say.Message(label)) {
			return button
		}
	}
	return nil
}

// Click clicks the visible button with that label.
func (a *Arcade) Click(label string) {
	a.t.Helper()
	button := a.Button(label)
	if button == nil {
		a.t.Fatalf("no %q button is showing, only: %s", label, a.Text())
	}
	a.Window.Canvas().Unfocus()
	test.Tap(button)
	a.Settle()
}
