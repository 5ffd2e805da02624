package input

import (
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/say"
)

// LoadMappings reads the player's own gamepad mappings in the background, and
// names the lines that had to be skipped.
func (l *Layer) LoadMappings(tasks *background.Tasks, dataDir string, notify func(say.Message, ...any)) {
	const mostNamed = 3
	var skipped []error
	background.Run(tasks, func() (mappings gamepad.Mappings, _ error) {
		mappings, skipped = gamepad.ReadMappings(dataDir)
		return mappings, nil
	}, func(mappings gamepad.Mappings, _ error) {
		l.Pads.AddMappings(mappings)
		for _, err := range skipped[:min(len(skipped), mostNamed)] {
			notify("A gamepad mapping was skipped: %v", err)
		}
		if len(skipped) > mostNamed {
			notify("Gamepad mappings skipped in all: %d", len(skipped))
		}
	})
}
