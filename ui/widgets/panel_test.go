package widgets

import (
	"image"
	"image/color"
	"testing"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"gridcade/ui/look"
)

func TestAnOutlinedSurfaceIsOnePicture(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.NewTheme())
	surface := NewSurface(look.Panel)
	surface.Outline = look.Accented
	parts := test.TempWidgetRenderer(t, surface).Objects()
	picture, ok := parts[0].(*canvas.Raster)
	if len(parts) != 1 || !ok {
		t.Fatalf("the parts are %v, want one picture", parts)
	}
	frame := picture.Generator(100, 60)
	outline, face := look.Color(look.Accented), look.Color(look.Panel)
	for at, want := range map[image.Point]color.RGBA{
		{0, 0}: {}, {99, 59}: {}, {1, 1}: {},
		{50, 0}: outline, {99, 30}: outline,
		{50, 1}: face, {98, 30}: face, {6, 6}: face,
	} {
		if got := frame.At(at.X, at.Y); got != want {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
	frame = picture.Generator(1, 1) // which has no inside
	if got := frame.At(0, 0); got != outline {
		t.Errorf("a surface of one pixel is %v, want %v", got, outline)
	}
}
