package conquer

import (
	"image"
	"runtime"
	"testing"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridcade/ui/internal/focus"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func TestANameIsSavedOnlyWhenASessionStartsWithIt(t *testing.T) {
	for name, begin := range map[string]func(*rig){
		"practice": func(r *rig) { r.press(fyne.KeyReturn) },
		"together": func(r *rig) { r.press(fyne.KeyT) },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(r *rig) {
				uitest.Find[*widgets.Entry](r.Arcade).SetText("Grace")
				r.press(fyne.KeyO, fyne.KeyEscape)
				if saved := r.Services().Prefs.PlayerName(); saved != "Ada" {
					r.t.Errorf("before any session the name is %q", saved)
				}
				begin(r)
				r.Expect("Grace")
				if saved := r.Services().Prefs.PlayerName(); saved != "Grace" {
					r.t.Errorf("in the session the name is %q", saved)
				}
			})
		})
	}
}

func TestATypedNumberSurvivesEsc(t *testing.T) {
	simulate(t, func(r *rig) {
		r.press(fyne.KeyO)
		focus.Set(uitest.Find[*widgets.Spinbox](r.Arcade).Field())
		r.Type("11")
		r.press(fyne.KeyEscape)
		r.Expect("11 × 11 boxes")
	})
}

func TestArrowsMoveBetweenTheFieldsOfEveryForm(t *testing.T) {
	for _, c := range []struct {
		name   string
		open   []fyne.KeyName
		last   string
		fields int
	}{
		{"first screen", nil, "Practice", 2},
		{"options", []fyne.KeyName{fyne.KeyO}, "Play", 5},
	} {
		t.Run(c.name, func(t *testing.T) {
			simulate(t, func(r *rig) {
				r.press(c.open...)
				focus.Set(r.Button(c.last))
				before, seen := r.Text(), map[fyne.Focusable]bool{}
				for range c.fields {
					r.press(fyne.KeyUp)
					seen[r.Focused()] = true
				}
				if _, isButton := r.Focused().(*widgets.Button); isButton || len(seen) != c.fields {
					r.t.Errorf("Up reached %d of %d fields, and ended on a %T", len(seen), c.fields, r.Focused())
				}
				for range c.fields {
					r.press(fyne.KeyDown)
				}
				if r.expectFocusOn(c.last); r.Text() != before {
					r.t.Errorf("passing through changed the form to: %s", r.Text())
				}
			})
		})
	}
}

// Fyne keeps widgets that have left the window, as this test does.
func TestAViewThatHasGoneKeepsNoPictures(t *testing.T) {
	simulate(t, func(r *rig) {
		var kept []*canvas.Raster
		leave := func(view string, keys ...fyne.KeyName) {
			var frames []weak.Pointer[image.RGBA]
			for raster := range uitest.Visible[*canvas.Raster](r.Arcade) {
				if frame, ok := raster.Generator(64, 64).(*image.RGBA); ok && raster.Size().Height > 100 {
					kept, frames = append(kept, raster), append(frames, weak.Make(frame))
				}
			}
			r.press(keys...)
			runtime.GC()
			alive := 0
			for _, frame := range frames {
				if frame.Value() != nil {
					alive++
				}
			}
			if alive > 0 || len(frames) == 0 {
				r.t.Errorf("the %s keeps %d of its %d large pictures", view, alive, len(frames))
			}
		}
		leave("first screen", fyne.KeyReturn)
		leave("match", fyne.KeyEscape)
		runtime.KeepAlive(kept)
	})
}
