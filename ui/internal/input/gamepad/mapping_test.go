package gamepad

import (
	"regexp"
	"strings"
	"testing"
)

const model = "0300000009120000ab00000001000000"

var usableLines = map[string]string{
	model + ",Pad,b:b1,a:b0":                                  "a:b0,b:b1,",
	model + ",,a:b255,dpup:h15.12,,":                          "a:b255,dpup:h15.12,",
	model + "," + strings.Repeat("long ", 300) + ",a:b0,":     "a:b0,",
	model + ",Pad, with a comma,a:b0,":                        "a:b0,",
	model + ",Pad,a:b0,platform:" + platform:                  "a:b0,",
	model + ",Pad,a:b0,b:,misc1:b9,crc:12ab,hint:!SOME:=1,":   "a:b0,",
	" " + strings.ToUpper(model) + " , Pad , A : b0 ,\t":      "a:b0,",
	"0300f617" + model[8:] + ",With a checksum,a:b0,":         "a:b0,",
	model + ",Pad,dpleft:-a0,leftx:a1~,lefty:b3,":             "dpleft:-a0,leftx:a1~,",
	model + ",Pad,lefttrigger:+a2,righttrigger:-a2,":          "lefttrigger:+a2,righttrigger:-a2~,",
	model + ",Pad,-leftx:h0.8,+lefty:b2,dpdown:b3,+rightx:b4": "dpdown:b3,dpleft:h0.8,",
}

var badLines = map[string]string{
	"abc,short,a:b0,":               `the GUID "abc" is not 32 hexadecimal digits`,
	"x" + model[1:] + ",Pad,a:b0,":  "not 32 hexadecimal digits",
	model + ",Pad":                  "want a GUID, a name and fields",
	model + ",Pad,":                 "no field such as a:b0",
	model + ",Pad,a:b0,b:x1,":       `b:"x1" is not a button`,
	model + ",Pad,dpup:h0":          `dpup:"h0" is not a button`,
	model + ",Pad,dpup:h0.16":       `dpup:"h0.16" is not a button`,
	model + ",Pad,a:b0\x00":         `a:"b0\x00" is not a button`,
	model + ",Pad,a:b256":           "above 255",
	model + ",Pad,dpup:h16.1":       "above 15",
	model + ",Pad,a:b0,platform:OS": "not one line with a mapping for this system",
}

func TestALineIsRewrittenForTheDriver(t *testing.T) {
	for line, fields := range usableLines {
		got, err := ParseMapping(line)
		if want := model + ",Gamepad," + fields; err != nil || got.lines[0] != want {
			t.Errorf("%q gave %q, %v; want %q", line, got.lines, err, want)
		}
	}
}

func TestABadLineIsRefusedWithItsCause(t *testing.T) {
	for line, cause := range badLines {
		if _, err := ParseMapping(line); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want %q", line, err, cause)
		}
	}
}

func FuzzOnlySafeLinesReachTheDriver(f *testing.F) {
	for _, lines := range []map[string]string{usableLines, badLines} {
		for line := range lines {
			f.Add("# A comment\r\n" + line + "\n")
		}
	}
	safe := regexp.MustCompile(`^[0-9a-f]{32},Gamepad,([a-z]+:([+-]?a\d{1,3}~?|b\d{1,3}|h\d{1,3}\.\d\d?),){0,20}$`)
	f.Fuzz(func(t *testing.T, text string) {
		if kept := strings.Join(splitLines(text), ""); kept != text {
			t.Errorf("splitting into lines left %q", kept)
		}
		var mappings Mappings
		mappings.add("fuzz", text)
		for _, line := range mappings.lines {
			if !safe.MatchString(line) {
				t.Errorf("the driver would get %q", line)
			}
		}
	})
}
