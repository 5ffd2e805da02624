//go:build linux

// Padwatch polls the arcade's joystick driver in every frame, as the arcade
// does, and answers each line on standard input with what it has read.
//
//	changed    the slots in which a joystick came or went, as bits
//	state N    slot N's name, and its buttons and axes as a gamepad
//	raw N      slot N's own buttons, hats and axes
//	map LINE   adds a mapping
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridcade/app/internal/joystick"
)

type watcher struct {
	driver  *joystick.Driver
	changed uint16
	states  [16]string
}

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "org.gridcade.Padwatch", Name: "Padwatch", Migrations: map[string]bool{"fyneDo": true}})
	window := app.New().NewWindow("Padwatch")
	window.SetContent(container.NewCenter(widget.NewLabel("Press a button")))
	window.CenterOnScreen()

	w := &watcher{driver: joystick.New()}
	frames := fyne.NewAnimation(time.Hour, func(float32) { w.poll() })
	frames.Start()
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			fyne.DoAndWait(func() { fmt.Println(w.answer(lines.Text())) })
		}
	}()
	window.ShowAndRun()
}

func (w *watcher) poll() {
	w.changed |= w.driver.Changed()
	for slot := range w.states {
		w.states[slot], _ = w.driver.Describe(slot)
		if buttons, axes, ok := w.driver.Gamepad(slot); ok {
			w.states[slot] += fmt.Sprintf(" %s %.1f", down(buttons[:]), axes)
		}
	}
}

func (w *watcher) answer(line string) string {
	command, argument, _ := strings.Cut(line, " ")
	slot, _ := strconv.Atoi(argument)
	switch command {
	case "changed":
		defer func() { w.changed = 0 }()
		return fmt.Sprintf("%b", w.changed)
	case "raw":
		buttons, hats, axes := w.driver.Raw(slot)
		return fmt.Sprintf("%s %v %.1f", down(buttons), hats, axes)
	case "map":
		w.driver.AddMappings(argument)
		return ""
	}
	return w.states[slot]
}

// down gives the numbers of the buttons that are down.
func down(buttons []bool) string {
	var numbers []int
	for number, isDown := range buttons {
		if isDown {
			numbers = append(numbers, number)
		}
	}
	return fmt.Sprint(numbers)
}
