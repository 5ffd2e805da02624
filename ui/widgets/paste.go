package widgets

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
)

// TypedShortcut implements fyne.Shortcutable. It pastes no more than the longest path,
// since Fyne's time to lay a text out grows with the square of its length.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	const longestPaste = 4096
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok {
		if text := paste.Clipboard.Content(); len(text) > longestPaste {
			shortcut = &fyne.ShortcutPaste{Clipboard: pasted(fmt.Sprintf("%.*s", longestPaste, strings.TrimSpace(text)))}
		}
	}
	e.Entry.TypedShortcut(shortcut)
}

// pasted is a clipboard that holds one text.
type pasted string

func (p pasted) Content() string { return string(p) }
func (pasted) SetContent(string) {}
