// Package e2e tests and measures the built program in a real window, with real
// keys and mouse. It needs Linux, Xvfb and openbox, and -short skips it.
//
// To keep a screenshot of a failure, or to repeat what the monkey did:
//
//	go test ./app/e2e -artifacts
//	go test ./app/e2e -run 'Monkey$' -monkey 10m -seed 7 -timeout 20m
package e2e
