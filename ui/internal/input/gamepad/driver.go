package gamepad

// slots is how many joysticks a Driver can hold.
const slots = 16

// Driver is the system's side of the joysticks, which it keeps in slots 0 to
// 15. Its methods use only builtin types, so that a package which cannot
// import this one can still provide it.
type Driver interface {
	// Changed has a bit set for each slot in which a joystick came or went
	// since the last call. At the first call, all that are present have come.
	Changed() (slots uint16)

	// Describe gives the name of the joystick in a slot, and the GUID of its
	// model. The GUID is empty if the slot is.
	Describe(slot int) (name, guid string)

	// Gamepad reads a joystick through its mapping, and is not ok without one.
	//
	// The buttons are south, east, west, north, the left and right shoulder,
	// select, start, guide, the left and right thumb, up, right, down and left.
	// The axes run from -1 to 1. They are the left stick's x and y, the right
	// stick's, and the left and right trigger.
	Gamepad(slot int) (buttons [15]bool, axes [6]float32, ok bool)

	// Raw reads a joystick's inputs in the order in which a mapping numbers
	// them. A hat is a sum of 1 for up, 2 for right, 4 for down and 8 for left.
	// The slices are the caller's to keep, and are empty if the slot is.
	Raw(slot int) (buttons []bool, hats []uint8, axes []float32)

	// AddMappings takes lines in SDL's format, which have been checked.
	AddMappings(lines string)
}
