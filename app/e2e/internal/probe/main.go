//go:build linux

// Probe is the arcade as the monkey and the endurance run need it: with Fyne's
// thread checks on, unable to write outside its home folder, and taking commands
// on standard input once its window is open.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"log"
	"os"
	"runtime"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/app"
	"gridcade/app/internal/vitals"
)

// Fyne checks threads only in an app that does not declare the fyneDo migration.
const manifest = `Details = {Name = "Gridcade", ID = "org.gridcade.Probe", Version = "0.0.0"}`

func main() {
	go obey(confineProcess(os.Getenv("HOME"), "/dev"))
	os.Exit(app.Main(manifest, os.Args[1:]))
}

func obey(unconfined error) {
	var changes int
	commands := map[string]func(){
		"begin": func() {
			fyne.DoAndWait(func() {
				fyne.SetCurrentApp(unquittable{fyne.CurrentApp()})
				onScreenChange(func() { changes++ })
			})
			fmt.Println(unconfined)
		},
		"changes": func() { fyne.Do(func() { fmt.Println(changes) }) },
		"vitals":  printVitals,
		"guest":   func() { fmt.Println(joinAsGuest()) },

		// Faults, to prove that the tests notice them.
		"panic":  func() { fyne.Do(func() { panic("on request") }) },
		"hang":   func() { fyne.Do(func() { time.Sleep(time.Hour) }) },
		"exit":   func() { fyne.Do(window().Close) },
		"thread": func() { window().Content().Refresh() },
		"leak":   leak,
		"write":  func() { fmt.Println(os.WriteFile("../stray", nil, 0o600)) },
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		commands[lines.Text()]()
	}
}

func window() fyne.Window { return fyne.CurrentApp().Driver().AllWindows()[0] }

// unquittable keeps the monkey from ending the run by the menu or the launcher's Quit.
type unquittable struct{ fyne.App }

func (unquittable) Quit() {}

// onScreenChange relies on the shell keeping the screen's container first in the window.
func onScreenChange(changed func()) {
	stage := window().Content().(*fyne.Container).Objects[0].(*fyne.Container)
	shown := stage.Objects[0]
	watcher := fyne.NewAnimation(time.Hour, func(float32) {
		if stage.Objects[0] != shown {
			shown = stage.Objects[0]
			changed()
		}
	})
	watcher.RepeatCount = fyne.AnimationRepeatForever
	watcher.Start()
}

func printVitals() {
	v, err := vitals.Take()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(v.Goroutines, v.Descriptors, v.HeapKB, v.ResidentKB)
}

func leak() {
	for range 64 {
		held := bytes.Repeat([]byte{1}, 1<<20)
		file, _ := os.Open(os.DevNull)
		go func() {
			defer file.Close()
			time.Sleep(time.Hour)
			runtime.KeepAlive(held)
		}()
	}
}
