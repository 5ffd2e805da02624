// Package netnstest runs a test again in a network namespace of its own, so that what
// it sends reaches no real network. It works only on Linux.
package netnstest
