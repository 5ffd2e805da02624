package netgame

import (
	"encoding/json"
	"math"
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/match"
	"gridcade/internal/phrase"
)

// Options are what a host chooses in the lobby.
type Options struct {
	Size int          `json:"size"` // boxes a side
	Goal conquer.Goal `json:"goal"`
	Time float64      `json:"time"` // the limit in seconds, or zero for none
	// OldClients admits the first-generation client, which knows no session ID. It
	// is never in the JSON, so that no stored options open a session to strangers.
	OldClients bool `json:"-"`
}

// DefaultOptions returns the options that a host starts from.
func DefaultOptions() Options { return OptionsOf(conquer.DefaultSettings()) }

// OptionsOf returns the options of a match with those settings.
func OptionsOf(settings conquer.Settings) Options {
	return Options{Size: settings.Size, Goal: settings.Goal, Time: settings.TimeLimit.Seconds()}
}

// ReadOptions lays a JSON object over the defaults, and checks the outcome.
func ReadOptions(data json.RawMessage) (Options, error) {
	return match.ReadOptions(data, DefaultOptions())
}

// Settings returns the options as the rules know them.
func (o Options) Settings() conquer.Settings {
	seconds := min(max(o.Time, -1), 2*conquer.MaxTimeLimit.Seconds()) // what is out of range must not overflow into it
	return conquer.Settings{Size: o.Size, Goal: o.Goal, TimeLimit: time.Duration(math.Round(seconds * float64(time.Second)))}
}

// Check names the first option that is out of range.
func (o Options) Check() error {
	if o.OldClients && o.Size != OldClientSize {
		return phrase.Errorf("old clients need a board of size %d, not %d", OldClientSize, o.Size)
	}
	return o.Settings().Validate()
}

// JSON returns the options as a host takes them, and so without OldClients.
func (o Options) JSON() json.RawMessage {
	data, _ := json.Marshal(o) // numbers and a string
	return data
}

func tidyOptions(data json.RawMessage) (json.RawMessage, error) {
	options, err := ReadOptions(data)
	if err != nil {
		return nil, err
	}
	return options.JSON(), nil
}
