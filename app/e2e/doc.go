// Package e2e tests and measures the built program in a real window, with real
// keys and mouse, and stand-in gamepads (see desktop.Pad). It needs Linux, Xvfb,
// openbox and Sway, and -short skips it. A test that lacks a tool or a namespace
// is skipped, but fails if the variable CI is set.
//
// To keep a screenshot of a failure, or to repeat what the monkey did:
//
//	go test ./app/e2e -artifacts
//	go test ./app/e2e -run 'Monkey$' -monkey 10m -seed 7 -timeout 20m
package e2e
