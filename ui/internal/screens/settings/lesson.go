package settings

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/background"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// lessonTimeout is how long a working gamepad's lesson waits for an answer. That
// pad cannot reach Cancel, and may be all that the player has.
const lessonTimeout = 15 * time.Second

// teacher learns a joystick's mapping from the player, and keeps it.
type teacher struct {
	in      *input.Layer
	dialogs *dialog.Stack
	tasks   *background.Tasks
	dataDir string
}

// lessonDialog asks for a joystick's buttons in turn.
type lessonDialog struct {
	teacher
	lesson   *gamepad.Lesson
	joystick gamepad.Joystick
	waited   time.Duration

	content            fyne.CanvasObject
	picture            *padPicture
	question, progress *widgets.Text
}

// teach opens a lesson, and gives the focus back to opener when that is over.
func (t teacher) teach(joystick gamepad.Joystick, opener fyne.Focusable) {
	d := &lessonDialog{
		teacher: t, lesson: t.in.Pads.Teach(joystick), joystick: joystick, picture: newPadPicture(),
		question: widgets.NewHeading("", look.Large).Centered(), progress: widgets.NewCaption("").Centered(),
	}
	d.picture.raster.SetMinSize(fyne.NewSize(1.5*padWidth, 1.5*padHeight))
	lines := widgets.Column(1,
		widgets.NewText(nameOf(joystick), look.Body, look.Quiet).Centered().Shortened(),
		d.picture.content, d.question, d.progress,
		widgets.NewCaption(say.Text("Press or push it, and let go. Skip what this one does not have.")).Centered())
	skip, cancel := hints.Of("Skip (a button)", input.Confirm), hints.Of("Cancel", input.Back)
	if joystick.Pad != gamepad.NoPad {
		skip, cancel = skip.KeysOnly(), cancel.KeysOnly()
		lines.Add(widgets.NewCaption(say.Count("To cancel, leave it alone for %d seconds.", int(lessonTimeout.Seconds()))).Centered())
	}
	d.content = widgets.AtLeast(56*look.Unit, 0, lines)
	d.ask()
	t.dialogs.Show(dialog.Dialog{
		Title: say.Text("Teach a gamepad"), Content: d.content,
		Hints:  hints.NewBar(t.in, input.Dialogs, skip, cancel),
		Action: say.Text("Skip (a button)"), OnAction: d.skip,
		Press: d.isAnswer, Frame: d.frame,
		OnClose: func() { focus.Set(opener) },
	})
}

// isAnswer keeps a gamepad that is taught anew from also working the dialog.
func (d *lessonDialog) isAnswer(event input.Event) bool {
	return d.joystick.Pad != gamepad.NoPad && event.Device == input.Pad(d.joystick.Pad)
}

func (d *lessonDialog) skip() {
	d.lesson.Skip()
	d.ask()
}

func (d *lessonDialog) frame(elapsed time.Duration) {
	if !d.dialogs.IsOnTop(d.content) {
		return
	}
	if d.lesson.Poll() {
		d.ask()
	} else if d.waited += elapsed; d.joystick.Pad != gamepad.NoPad && d.waited >= lessonTimeout {
		d.dialogs.Close()
	}
}

// ask shows the next button, or ends the lesson.
func (d *lessonDialog) ask() {
	button := d.lesson.Asking()
	if button == gamepad.None {
		d.finish()
		return
	}
	done, total := d.lesson.Progress()
	d.waited = 0
	d.picture.light(button)
	d.question.SetText(button.String())
	d.progress.SetText(say.Text("%d of %d", done+1, total))
}

func (d *lessonDialog) finish() {
	const failed say.Message = "The gamepad was not taught"
	d.dialogs.Close()
	switch line := d.lesson.Line(); {
	case d.lesson.Unplugged():
		d.dialogs.ShowMessage(say.Text(failed), say.Text("It was unplugged before the last button."))
	case line == "":
		d.dialogs.ShowMessage(say.Text(failed), say.Text("Every button was skipped."))
	default:
		if err := d.keep(line); err != nil {
			d.dialogs.ShowError(failed, err)
		}
	}
}

// keep puts a mapping to work at once, and saves it in the background.
func (t teacher) keep(line string) error {
	mappings, err := gamepad.ParseMapping(line)
	if err != nil {
		return err
	}
	t.in.Pads.AddMappings(mappings)
	t.tasks.Complete(func() {
		if err := gamepad.SaveMapping(t.dataDir, line); err != nil {
			t.tasks.Do(func() {
				t.dialogs.ShowMessage(say.Text("The mapping was not saved"), say.Text("The gamepad works until you quit. Saving failed: %v", err))
			})
		}
	})
	return nil
}
