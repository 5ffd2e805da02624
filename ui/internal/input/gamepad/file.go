package gamepad

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gridcade/internal/phrase"
)

const (
	variableName = "SDL_GAMECONTROLLERCONFIG"
	fileName     = "gamecontrollerdb.txt"
	largestFile  = 8 << 20 // the community's whole list is under 1 MiB
	mostErrors   = 20      // enough to mend a list, and not a flood for the wrong file
)

// Mappings are checked lines that tell which input of a joystick is which button.
type Mappings struct{ lines []string }

// ReadMappings reads gamecontrollerdb.txt in the data folder, if it is there
// and no larger than 8 MiB, and then SDL_GAMECONTROLLERCONFIG, which therefore
// wins. A bad line is skipped. The errors name the first 20 of each source,
// and count the rest.
func ReadMappings(dataDir string) (Mappings, []error) {
	var problems []error
	path := filepath.Join(dataDir, fileName)
	text, err := readFile(path)
	if err != nil {
		problems = append(problems, err)
	}
	var mappings Mappings
	problems = append(problems, mappings.add(path, text)...)
	problems = append(problems, mappings.add(variableName, os.Getenv(variableName))...)
	return mappings, problems
}

// ParseMapping checks one line, such as a Lesson gives.
func ParseMapping(line string) (Mappings, error) {
	m, err := parseSingle(line)
	if err != nil {
		return Mappings{}, err
	}
	return Mappings{[]string{m.forDriver()}}, nil
}

func parseSingle(line string) (mapping, error) {
	m, err := parseLine(line)
	if err == nil && (m.guid == "" || strings.ContainsAny(line, "\r\n")) {
		err = phrase.Errorf("not one line with a mapping for this system")
	}
	return m, err
}

func (ms *Mappings) add(source, text string) (problems []error) {
	bad := 0
	for i, line := range splitLines(text) {
		m, err := parseLine(line)
		if err != nil {
			if bad++; bad <= mostErrors {
				problems = append(problems, phrase.Errorf("%s, line %d: %w", source, i+1, err))
			}
		} else if m.guid != "" {
			ms.lines = append(ms.lines, m.forDriver())
		}
	}
	if bad > mostErrors {
		problems = append(problems, phrase.Errorf("%s: bad lines in all: %d", source, bad))
	}
	return problems
}

var lineForm = regexp.MustCompile(`[^\r\n]*(?:\r\n?|\n|$)`)

// splitLines keeps each line's ending, whichever system wrote it.
func splitLines(text string) []string {
	return lineForm.FindAllString(text, -1)
}

// readFile gives no text, and no error, for a file that is not there.
func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, largestFile+1))
	if err != nil {
		return "", err
	}
	if len(text) > largestFile {
		return "", phrase.Errorf("%s is larger than the limit of %d MiB", path, largestFile>>20)
	}
	return string(text), nil
}

// saving stops two saves from each dropping the other's line.
var saving sync.Mutex

// SaveMapping puts a line at the end of gamecontrollerdb.txt in the data folder,
// in place of this system's lines for the same model. All other lines are kept.
func SaveMapping(dataDir, line string) error {
	saved, err := parseSingle(line)
	if err != nil {
		return err
	}
	saving.Lock()
	defer saving.Unlock()
	path := filepath.Join(dataDir, fileName)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a list that is shared with other games stays shared
	}
	text, err := readFile(path)
	if err != nil {
		return err
	}
	text = strings.Join(slices.DeleteFunc(splitLines(text), func(old string) bool {
		m, _ := parseLine(old)
		return m.guid == saved.guid
	}), "")
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return replaceFile(path, text+line+"\n")
}

// replaceFile leaves either the old file or the new one, whatever goes wrong.
func replaceFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), fileName+".*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(text)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
