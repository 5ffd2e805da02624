package overflow

import (
	"slices"

	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/overflow/internal/loader"
)

func askForMap(services screen.Services) {
	services.Files.Open(say.Text("Add a MagicaVoxel map"), ".vox", func(path string) { importMap(services, path) })
}

func importMap(services screen.Services, path string) bool {
	if !library.IsMapFile(path) {
		return false
	}
	navigator := services.Navigator
	navigator.Leave(func() {
		if _, choosing := navigator.Current().(*chooser); !choosing {
			navigator.Open(overflow.ID)
		}
		navigator.Current().(*chooser).add(path)
	})
	return true
}

// add copies a file to the library, but first asks if it is a changed version of a map there.
func (c *chooser) add(path string) {
	maps := c.maps.Library
	keepBoth := func() {
		c.copyIn(func(progress library.Progress) (library.Map, error) { return maps.Add(path, progress) })
	}
	background.Run(c.Tasks, func() (old string, err error) {
		if old = maps.Replaces(path); old != "" {
			_, err = library.ReadFile(path) // a file that cannot be used is not worth a question
		}
		return old, err
	}, func(old string, err error) {
		if err != nil {
			c.added("", err)
			return
		}
		if old == "" || c.Navigator.Current() != c {
			keepBoth()
			return
		}
		question := say.Text("You already have a different map named “%s”. The new one starts a top ten of its own. If you replace the old one, its scores stay, but its replays will not play until you add its file again.", old)
		c.Dialogs.Offer(say.Text("Replace the map?"), question, say.Text("Keep both"), keepBoth, &dialog.Drastic{Label: say.Text("Replace"), Do: func() {
			c.copyIn(func(progress library.Progress) (library.Map, error) { return maps.Replace(old, path, progress) })
		}})
	})
}

func (c *chooser) copyIn(write func(library.Progress) (library.Map, error)) {
	j := &loader.Job{}
	c.adding = append(c.adding, j)
	c.maps.Add(c.Tasks, write, j, func(name string, err error) {
		c.adding = slices.DeleteFunc(c.adding, func(other *loader.Job) bool { return other == j })
		c.added(name, err)
	})
}

func (c *chooser) added(name string, err error) {
	if err != nil {
		c.Dialogs.ShowError("The map cannot be added", err)
	} else if c.Navigator.Current() == c {
		lastMap.Set(c.Prefs, name)
		c.choose(name)
	}
}
