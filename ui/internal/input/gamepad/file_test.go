package gamepad

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const otherModel = "0500000009120000cd00000001000000"

func dataFolder(t *testing.T, text string) (dir, path string) {
	t.Setenv(variableName, "")
	dir = t.TempDir()
	path = filepath.Join(dir, fileName)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir, path
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	text := model + ",Manette à fil,a:b0,\n\n# Others\nxinput,XInput,a:b0,\nshort,Phone,a:b0,platform:Android,\n" + otherModel + ",Pad,b:b1"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for name, saved := range map[string]string{
		"plain": text, "BOM": "\uFEFF" + text, "UTF-16": wide,
		"CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
		"Latin-1": strings.ReplaceAll(text, "à", "\xe0"),
	} {
		dir, _ := dataFolder(t, saved)
		got, problems := ReadMappings(dir)
		if want := []string{model + ",Gamepad,a:b0,", otherModel + ",Gamepad,b:b1,"}; problems != nil || !slices.Equal(got.lines, want) {
			t.Errorf("%s: %q, %v", name, got.lines, problems)
		}
	}
}

func TestBadLinesAreNamedAndTheVariableComesLast(t *testing.T) {
	dir, path := dataFolder(t, "# Mine\r\nabc,short,a:b0,\r\n"+model+",Pad,a:b0,\r\n")
	t.Setenv(variableName, model+",Pad,a:b1,\n"+model+",Pad,a:b999,")
	got, problems := ReadMappings(dir)
	if want := []string{model + ",Gamepad,a:b0,", model + ",Gamepad,a:b1,"}; !slices.Equal(got.lines, want) {
		t.Errorf("read %q", got.lines)
	}
	want := "[" + path + `, line 2: the GUID "abc" is not 32 hexadecimal digits ` +
		`SDL_GAMECONTROLLERCONFIG, line 2: a:"b999" has a number above 255]`
	if fmt.Sprint(problems) != want {
		t.Errorf("got %v, want %s", problems, want)
	}
}

func TestTheWrongFileIsNotAFloodOfErrors(t *testing.T) {
	dir, _ := dataFolder(t, strings.Repeat("<p>\n", 500))
	if _, problems := ReadMappings(dir); len(problems) != 21 || !strings.HasSuffix(problems[20].Error(), "in all: 500") {
		t.Errorf("got %v", problems)
	}
}

func TestAFileOverTheLimitIsNeitherReadNorReplaced(t *testing.T) {
	dir, _ := dataFolder(t, strings.Repeat("#", largestFile+1))
	_, problems := ReadMappings(dir)
	problems = append(problems, SaveMapping(dir, model+",Pad,a:b0,"))
	if strings.Count(fmt.Sprint(problems), "larger than the limit of 8 MiB") != 2 {
		t.Errorf("got %v", problems)
	}
}

func TestSavingReplacesOnlyThisSystemsLineForTheModel(t *testing.T) {
	before, after := "# Caf\xe9\r\nbroken\n", model+",Pad,a:b5,platform:iOS,\n"+otherModel+",Pad,a:b0,"
	dir, path := dataFolder(t, before+model+",Old,a:b1,\n"+after)
	for _, bad := range []string{"", "abc,short,a:b0,", model + ",Two\nlines,a:b0,"} {
		if SaveMapping(dir, bad) == nil {
			t.Errorf("saved %q", bad)
		}
	}
	line := model + ",New,a:b2,"
	err := SaveMapping(dir, line)
	if got, _ := os.ReadFile(path); err != nil || string(got) != before+after+"\n"+line+"\n" {
		t.Errorf("the file holds %q, %v", got, err)
	}
}

func TestSavesAtOnceAllReachAFolderThatIsNotThereYet(t *testing.T) {
	t.Setenv(variableName, "")
	dir := filepath.Join(t.TempDir(), "data")
	if got, problems := ReadMappings(dir); got.lines != nil || problems != nil {
		t.Errorf("with no file: %q, %v", got.lines, problems)
	}
	var saves sync.WaitGroup
	for i := range 8 {
		saves.Go(func() {
			if err := SaveMapping(dir, fmt.Sprintf("%032x,Pad,a:b0,", i)); err != nil {
				t.Error(err)
			}
		})
	}
	saves.Wait()
	if got, problems := ReadMappings(dir); len(got.lines) != 8 || problems != nil {
		t.Errorf("read %q, %v", got.lines, problems)
	}
}
