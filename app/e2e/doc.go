// Package e2e tests and measures the built program in a real window, with real
// keys and mouse. It needs Linux, Xvfb and openbox.
package e2e
