package resources

import (
	"bytes"
	"image/png"
	"os"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestIconIsASmallSquare(t *testing.T) {
	icon, err := png.Decode(bytes.NewReader(Icon))
	if err != nil {
		t.Fatal(err)
	}
	if size := icon.Bounds().Size(); size.X != 128 || size.Y != 128 {
		t.Errorf("size = %v, want 128 by 128", size)
	}
}

func TestLicenseIsTheProjects(t *testing.T) {
	want, err := os.ReadFile("../LICENSE")
	if err != nil {
		t.Fatal(err)
	}
	if License != string(want) {
		t.Error(`license.txt differs from LICENSE: run "make notices"`)
	}
}

func TestNoticesAreTextAndCoverMoreThanModules(t *testing.T) {
	if !utf8.ValidString(Notices) {
		t.Error("the notices are not UTF-8")
	}
	for _, want := range []string{"fyne.io/fyne/v2", "Go runtime", "GLFW", "Noto Sans", "SIL OPEN FONT LICENSE"} {
		if !strings.Contains(Notices, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}
