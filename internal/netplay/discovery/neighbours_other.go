//go:build !linux

package discovery

import "net/netip"

// neighbours is needed only on Linux. The firewalls of Windows and macOS admit a
// program, whatever ports it uses.
func neighbours(network) []netip.Addr { return nil }
