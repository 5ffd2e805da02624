// Package resources holds the icon and the legal texts that are built into the program.
package resources

import _ "embed"

// Icon is the window's icon, a PNG small enough to decode at every start.
// "make icons" draws it from icon.svg.
//
//go:embed icon-128.png
var Icon []byte

// License is Gridcade's own licence: a copy of LICENSE, which is out of embed's reach.
//
//go:embed license.txt
var License string

// Notices holds the licences of everything else in the program, on any system, as some
// thousands of lines of plain text. "make notices" writes it.
//
//go:embed notices.txt
var Notices string
