package gamepad

import (
	"maps"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"gridcade/internal/phrase"
)

// A mapping is one line in SDL's format: a model's GUID, its name, and fields
// such as a:b0 that say which input of the joystick is which part of a gamepad.
//
// GLFW panics on some lines and misreads others, so it is never given a
// player's line, only one written afresh from the parts that were understood.

// platform is SDL's name for this system.
var platform = map[string]string{"linux": "Linux", "windows": "Windows", "darwin": "Mac OS X"}[runtime.GOOS]

// fieldNames gives the field that maps a button. A stick has one for each axis.
var fieldNames = map[Button]string{
	South: "a", East: "b", West: "x", North: "y",
	LeftShoulder: "leftshoulder", RightShoulder: "rightshoulder",
	LeftTrigger: "lefttrigger", RightTrigger: "righttrigger",
	Select: "back", Start: "start", LeftThumb: "leftstick", RightThumb: "rightstick",
	Up: "dpup", Down: "dpdown", Left: "dpleft", Right: "dpright",
	StickDown: "lefty", StickRight: "leftx", LookDown: "righty", LookRight: "rightx",
}

// halfSticks are fields that make GLFW ignore a whole line. Some pads have no
// other directions, so these stand in for a missing D-pad.
var halfSticks = map[string]Button{"-lefty": Up, "+lefty": Down, "-leftx": Left, "+leftx": Right}

var (
	guidForm  = regexp.MustCompile(`^[0-9a-f]{32}$`)
	inputForm = regexp.MustCompile(`^(?:[+-]?a(\d+)~?|b(\d+)|h(\d+)\.(?:1[0-5]|\d))$`)

	// Newer versions of SDL put a checksum between the bus and the vendor, where GLFW has zeros.
	guidWithChecksum = regexp.MustCompile(`^(0[35]00)[0-9a-f]{4}((?:[0-9a-f]{4}0000){2}[0-9a-f]{8})$`)
)

// mapping is a line that has been checked.
type mapping struct {
	guid   string
	inputs map[Button]string
}

// parseLine gives an empty mapping for a line that is valid but of no use here.
func parseLine(line string) (mapping, error) {
	line = strings.TrimSpace(line)
	if line == "" || line[0] == '#' {
		return mapping{}, nil
	}
	parts := strings.Split(line, ",")
	if len(parts) < 3 {
		return mapping{}, phrase.Errorf("want a GUID, a name and fields such as a:b0, with commas between them")
	}
	fields := map[string]string{}
	for _, field := range parts[2:] {
		if name, value, ok := strings.Cut(field, ":"); ok {
			fields[strings.ToLower(strings.TrimSpace(name))] = strings.TrimSpace(value)
		}
	}
	if named := fields["platform"]; named != "" && !strings.EqualFold(named, platform) {
		return mapping{}, nil
	}
	guid := strings.ToLower(strings.TrimSpace(parts[0]))
	if slices.Contains([]string{"xinput", "hidapi", "default"}, guid) {
		return mapping{}, nil // these name SDL's own drivers
	}
	if !guidForm.MatchString(guid) {
		return mapping{}, phrase.Errorf("the GUID %.40q is not 32 hexadecimal digits", parts[0])
	}
	inputs, err := parseInputs(fields)
	if err != nil {
		return mapping{}, err
	}
	return mapping{guidWithChecksum.ReplaceAllString(guid, "${1}0000${2}"), inputs}, nil
}

func parseInputs(fields map[string]string) (map[Button]string, error) {
	for half, direction := range halfSticks {
		if name := fieldNames[direction]; fields[name] == "" {
			fields[name] = fields[half]
		}
	}
	inputs := map[Button]string{}
	for _, button := range lessonOrder {
		name := fieldNames[button]
		if fields[name] == "" {
			continue
		}
		if err := checkInput(name, fields[name]); err != nil {
			return nil, err
		}
		inputs[button] = fields[name]
	}
	if len(inputs) == 0 {
		return nil, phrase.Errorf("no field such as a:b0 maps a button")
	}
	return inputs, nil
}

func checkInput(field, input string) error {
	match := inputForm.FindStringSubmatch(input)
	if match == nil {
		return phrase.Errorf("%s:%.20q is not a button (b0), an axis (a0, +a0, -a0, a0~) or a hat (h0.1)", field, input)
	}
	// GLFW keeps an input in one byte, of which a hat's directions take half.
	bits := 8
	if input[0] == 'h' {
		bits = 4
	}
	digits := match[1] + match[2] + match[3]
	if _, err := strconv.ParseUint(digits, 10, bits); err != nil || len(digits) > 3 {
		return phrase.Errorf("%s:%.20q has a number above %d", field, input, 1<<bits-1)
	}
	return nil
}

// format writes the mapping as a line, without the platform.
func (m mapping) format(name string) string {
	parts := []string{m.guid, name}
	for _, button := range slices.Sorted(maps.Keys(m.inputs)) {
		parts = append(parts, fieldNames[button]+":"+m.inputs[button])
	}
	return strings.Join(parts, ",") + ","
}

// forDriver writes the line that makes GLFW do what SDL would.
func (m mapping) forDriver() string {
	m.inputs = maps.Clone(m.inputs)
	for button, input := range m.inputs {
		switch {
		case button.isTrigger() && input[0] == '-':
			// GLFW reads the lower half of an axis backwards: pulled while at rest.
			plain, inverted := strings.CutSuffix(input, "~")
			if !inverted {
				plain += "~"
			}
			m.inputs[button] = plain
		case button.isStick() && !strings.Contains(input, "a"):
			// A button as an axis would hold the stick over to one side.
			delete(m.inputs, button)
		}
	}
	// Players see the joystick's own name, and GLFW panics on a long one here.
	return m.format("Gamepad")
}
