package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gridcade/games"
	"gridcade/internal/jsonobject"
	"gridcade/internal/phrase"
)

// ReadFile reads the replay at path. Its errors name the file.
func ReadFile(path string) (File, error) {
	source, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	defer source.Close()

	data, err := io.ReadAll(io.LimitReader(source, MaxBytes+1))
	if err != nil {
		return File{}, err
	}
	file, err := Decode(data)
	if err != nil {
		return File{}, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

// Decode reads a replay and checks all that does not depend on its game.
func Decode(data []byte) (File, error) {
	if len(data) > MaxBytes {
		return File{}, phrase.Errorf("the replay is larger than %d MB", MaxBytes>>20)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return File{}, err
	}
	format, err := readFormat(data)
	if err != nil {
		return File{}, err
	}
	if format == MatchFormat {
		return decodeMatch(data)
	}
	fields, err := jsonobject.Read(data, soloFields{}, jsonobject.Field)
	if err != nil {
		return File{}, err
	}
	return fields.complete(File{Format: format, Inputs: fields.Inputs, Ignored: jsonobject.Unknown[soloFields](data)})
}

type soloFields struct {
	header
	Inputs []Input `json:"inputs"`
}

// readFormat comes first, because a newer format may give any field a new shape.
func readFormat(data []byte) (int, error) {
	fields, err := jsonobject.Read(data, struct {
		Format *int `json:"format"`
	}{}, jsonobject.Field)
	switch _, damaged := errors.AsType[*json.SyntaxError](err); {
	case damaged:
		return 0, phrase.Errorf("the replay is damaged or not JSON: %w", err)
	case err != nil:
		return 0, err
	case len(data) == 0:
		return 0, phrase.Errorf("the replay is empty, so it is damaged or not JSON")
	case fields.Format == nil:
		return 0, phrase.Errorf(`not a replay: it has no "format"`)
	case *fields.Format > MatchFormat:
		return 0, phrase.Errorf("replay format %d needs a newer version of Gridcade", *fields.Format)
	case *fields.Format < Format:
		return 0, phrase.Errorf("unknown replay format %d", *fields.Format)
	}
	return *fields.Format, nil
}

// header is the fields that both formats have, as read: nil where one is missing.
type header struct {
	Format  int             `json:"format"`
	Game    games.ID        `json:"game"`
	Seed    *games.Seed     `json:"seed"`
	Options json.RawMessage `json:"options"`
	Ticks   *int            `json:"ticks"`
	Name    json.RawMessage `json:"name"`
	At      json.RawMessage `json:"at"`
}

func (h header) complete(file File) (File, error) {
	switch {
	case h.Game == "":
		return File{}, phrase.Errorf(`the replay names no "game"`)
	case h.Seed == nil:
		return File{}, phrase.Errorf(`the replay has no "seed"`)
	case h.Ticks == nil:
		return File{}, phrase.Errorf(`the replay has no "ticks"`)
	}
	file.Game, file.Seed, file.Options, file.Ticks = h.Game, *h.Seed, h.Options, *h.Ticks
	// Version 1.0 plays a replay whatever these hold, so one of another shape is left out.
	_, _ = json.Unmarshal(h.Name, &file.Name), json.Unmarshal(h.At, &file.At)
	file.Name = games.CleanName(file.Name)
	return file, file.checkTicks()
}

func (f File) checkTicks() error {
	if f.Ticks < 0 {
		return phrase.Errorf("ticks is negative (%d)", f.Ticks)
	}
	if f.Ticks > MaxTicks {
		return phrase.Errorf("the game is longer than 24 hours (%d ticks)", f.Ticks)
	}
	previous := 0
	for i, input := range f.Inputs {
		if input.Tick < 0 {
			return phrase.Errorf("input %d has a negative tick (%d)", i+1, input.Tick)
		}
		if input.Tick < previous {
			return phrase.Errorf("input %d is out of order: tick %d follows tick %d", i+1, input.Tick, previous)
		}
		previous = input.Tick
	}
	return nil
}
