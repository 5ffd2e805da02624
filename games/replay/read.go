package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gridcade/games"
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
		return File{}, fmt.Errorf("the replay is larger than %d MB", MaxBytes>>20)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return File{}, err
	}
	if err := checkFormat(data); err != nil {
		return File{}, err
	}

	var fields struct {
		File
		Seed  *games.Seed `json:"seed"`
		Ticks *int        `json:"ticks"`
	}
	if err := json.Unmarshal(data, &fields); err != nil {
		return File{}, explainJSONError(err, "field")
	}
	switch {
	case fields.Game == "":
		return File{}, errors.New(`the replay names no "game"`)
	case fields.Seed == nil:
		return File{}, errors.New(`the replay has no "seed"`)
	case fields.Ticks == nil:
		return File{}, errors.New(`the replay has no "ticks"`)
	}
	file := fields.File
	file.Seed, file.Ticks = *fields.Seed, *fields.Ticks
	return file, file.checkTicks()
}

// checkFormat comes first, because a newer format may give any field a new shape.
func checkFormat(data []byte) error {
	var header struct {
		Format *int `json:"format"`
	}
	switch err := json.Unmarshal(data, &header); {
	case err != nil:
		return explainJSONError(err, "field")
	case header.Format == nil:
		return errors.New(`not a replay: it has no "format"`)
	case *header.Format > Format:
		return fmt.Errorf("replay format %d needs a newer version of Gridcade", *header.Format)
	case *header.Format != Format:
		return fmt.Errorf("unknown replay format %d", *header.Format)
	}
	return nil
}

func (f File) checkTicks() error {
	if f.Ticks < 0 {
		return fmt.Errorf("ticks is negative (%d)", f.Ticks)
	}
	if f.Ticks > MaxTicks {
		return fmt.Errorf("the game is longer than 24 hours (%d ticks)", f.Ticks)
	}
	previous := 0
	for i, input := range f.Inputs {
		if input.Tick < 0 {
			return fmt.Errorf("input %d has a negative tick (%d)", i+1, input.Tick)
		}
		if input.Tick < previous {
			return fmt.Errorf("input %d is out of order: tick %d follows tick %d", i+1, input.Tick, previous)
		}
		previous = input.Tick
	}
	return nil
}

// explainJSONError rewords a JSON error for players, who do not know our Go types.
func explainJSONError(err error, noun string) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the replay is damaged or not JSON: %w at byte %d", err, syntax.Offset)
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	if mismatch.Field == "" {
		return fmt.Errorf("expected a JSON object of %ss, not %.40s", noun, mismatch.Value)
	}
	return fmt.Errorf("%s %q cannot take this %.40s", noun, lastPathPart(mismatch.Field), mismatch.Value)
}

func lastPathPart(path string) string {
	return path[strings.LastIndex(path, ".")+1:]
}
