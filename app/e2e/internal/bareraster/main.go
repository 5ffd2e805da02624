// Bareraster shows a picture that costs nothing to make, anew in every frame: the
// most frames a second that a Fyne program with a raster can reach.
package main

import (
	"image"
	"image/color"
	"image/draw"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "org.gridcade.BareRaster", Name: "Raster", Migrations: map[string]bool{"fyneDo": true}})
	window := app.New().NewWindow("Raster")
	picture, frame := &image.RGBA{}, uint8(0)
	raster := canvas.NewRaster(func(width, height int) image.Image {
		if whole := image.Rect(0, 0, width, height); picture.Rect != whole {
			picture = image.NewRGBA(whole)
			draw.Draw(picture, whole, image.White, image.Point{}, draw.Src)
		}
		frame++
		middle := image.Rect(width/2, height/2, width/2+8, height/2+8)
		draw.Draw(picture, middle, image.NewUniform(color.RGBA{R: frame, B: 128, A: 255}), image.Point{}, draw.Src)
		return picture
	})
	raster.ScaleMode = canvas.ImageScalePixels
	window.SetPadded(false)
	window.SetContent(raster)
	window.Resize(fyne.NewSize(960, 680))
	window.CenterOnScreen()
	(&fyne.Animation{Duration: time.Hour, Tick: func(float32) { raster.Refresh() }}).Start()
	window.ShowAndRun()
}
