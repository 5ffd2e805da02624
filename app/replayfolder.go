package app

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gridcade/games/replay"
)

// replayFolder keeps rounds as numbered files, and never overwrites one. With no
// path it keeps nothing.
type replayFolder struct {
	path string
	last int // the number of the newest file
}

// openReplayFolder makes the folder and tries it, so that no round is played in vain.
func openReplayFolder(path string) (*replayFolder, error) {
	if path == "" {
		return &replayFolder{}, nil
	}
	if err := os.MkdirAll(path, 0o777); err != nil {
		return nil, cannotKeep(err)
	}
	trial, err := os.CreateTemp(path, ".trial")
	if err != nil {
		return nil, cannotKeep(err)
	}
	return &replayFolder{path: path}, errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// keep returns the path of the new file, if it wrote one.
func (f *replayFolder) keep(round replay.File) (string, error) {
	if f.path == "" {
		return "", nil
	}
	data, err := round.Encode()
	if err != nil {
		return "", cannotKeep(err)
	}
	for {
		f.last++
		path := filepath.Join(f.path, fmt.Sprintf("%s-%06d.json", round.Game, f.last))
		switch err := writeNewFile(path, data); {
		case err == nil:
			return path, nil
		case !errors.Is(err, fs.ErrExist):
			return "", cannotKeep(err)
		}
	}
}

func writeNewFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
	}
	return err
}

func cannotKeep(err error) error { return fmt.Errorf("cannot keep replays: %w", err) }
