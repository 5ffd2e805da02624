package settings

import (
	"math"

	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

var volumeSample = sound.Effect{{Voice: sound.Pluck, Pitch: 76}}

func newSoundPage(p *prefs.Prefs, speaker *sound.Speaker) page {
	mute, notice := newSwitch(p, prefs.Muted), newNotice()
	content := widgets.Column(1,
		newRow("Music", newVolume(p, prefs.MusicVolume, func() {})),
		newRow("Effects (sounds)", newVolume(p, prefs.EffectsVolume, func() { speaker.Play(volumeSample) })),
		newRow("Mute", mute),
		notice)
	// The Mute key and the sound device change without the dialog's help.
	return page{content: content, follow: func() {
		if muted := prefs.Muted.Get(p); muted != mute.On() {
			mute.SetOn(muted)
		}
		text := ""
		if speaker.Open(); speaker.Err() != nil {
			text = say.Text("No sound device was found. The games are silent until there is one.")
		}
		notice.SetText(text)
	}}
}

func newVolume(p *prefs.Prefs, volume prefs.Setting[float64], changed func()) *widgets.Slider {
	const steps = 20
	return widgets.NewSlider(volume.Get(p), 1.0/steps, func(value float64) {
		if value = math.Round(value*steps) / steps; value != volume.Get(p) {
			volume.Set(p, value)
			changed()
		}
	})
}
