package widgets

import (
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestInitialsReplaceTheOfferedOnes(t *testing.T) {
	var got string
	popup := NewInitialsPopup("Initials", "old", func(initials string) { got = initials })
	show(t, popup).Canvas().Focus(popup.Field)
	if popup.Submit(); got != "OLD" {
		t.Errorf("offered %q", got)
	}
	test.Type(popup.Field, "abcd")
	if popup.Submit(); got != "ABC" {
		t.Errorf("typing abcd gave %q", got)
	}
}
