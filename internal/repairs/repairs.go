// Package repairs words what the store has done about a damaged file, once for the
// command line and the window.
package repairs

import (
	"strings"

	"gridcade/internal/phrase"
)

// Describe says where the damaged files are kept, and whether the backup took their place.
func Describe(kept []string, restored bool) (message phrase.Message, values []any) {
	switch {
	case len(kept) == 0:
		return "The scores file was missing, so your scores were restored from the backup.", nil
	case restored:
		return "The scores file was damaged, so your scores were restored from the backup. %v", []any{whereKept(kept)}
	}
	return "The scores file could not be read and there was no usable backup, so the tables start empty. %v", []any{whereKept(kept)}
}

func whereKept(kept []string) error {
	last := len(kept) - 1
	if last == 0 {
		return phrase.Errorf("The damaged file was kept as %s.", kept[0])
	}
	return phrase.Errorf("The damaged files were kept as %s and %s.", strings.Join(kept[:last], ", "), kept[last])
}
