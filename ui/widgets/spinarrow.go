package widgets

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/say"
	"gridcade/ui/look"
)

const (
	holdDelay  = 400 * time.Millisecond
	holdRepeat = 60 * time.Millisecond
)

// spinArrow steps when it is pressed, and over and over while it is held.
type spinArrow struct {
	widget.BaseWidget
	label    say.Message
	icon     fyne.Resource
	step     func()
	repeater *fyne.Animation
	nextStep time.Time
}

func newSpinArrow(label say.Message, icon fyne.Resource, step func()) *spinArrow {
	a := &spinArrow{label: label, icon: icon, step: step}
	a.repeater = &fyne.Animation{
		Duration:    time.Second,
		RepeatCount: fyne.AnimationRepeatForever,
		Tick:        func(float32) { a.repeat(time.Now()) },
	}
	a.ExtendBaseWidget(a)
	return a
}

func (a *spinArrow) AccessibilityLabel() string           { return say.Text(a.label) }
func (*spinArrow) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

func (a *spinArrow) repeat(now time.Time) {
	if now.After(a.nextStep) {
		a.nextStep = now.Add(holdRepeat)
		a.step()
	}
}

func (a *spinArrow) MouseDown(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonPrimary {
		a.step()
		a.nextStep = time.Now().Add(holdDelay)
		a.repeater.Stop()
		a.repeater.Start()
	}
}

func (a *spinArrow) MouseUp(*desktop.MouseEvent) { a.repeater.Stop() }

// MouseUp is lost when the button is let go elsewhere, so leaving stops it too.
func (a *spinArrow) MouseOut()                    { a.repeater.Stop() }
func (*spinArrow) MouseIn(*desktop.MouseEvent)    {}
func (*spinArrow) MouseMoved(*desktop.MouseEvent) {}

func (a *spinArrow) CreateRenderer() fyne.WidgetRenderer {
	surface := NewSurface(look.Raised)
	surface.Radius = look.Unit / 2
	return widget.NewSimpleRenderer(container.NewStack(surface, widget.NewIcon(a.icon)))
}

// wheelCatcher lies over a field, whose own scroller would swallow the wheel.
type wheelCatcher struct {
	widget.BaseWidget
	step func(by int)
}

func newWheelCatcher(step func(by int)) *wheelCatcher {
	w := &wheelCatcher{step: step}
	w.ExtendBaseWidget(w)
	return w
}

func (w *wheelCatcher) Scrolled(event *fyne.ScrollEvent) {
	w.step(cmp.Compare(event.Scrolled.DY, 0))
}

func (*wheelCatcher) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}
