package join

import (
	"gridcade/internal/netplay/discovery"
	"gridcade/ui/internal/screen"
)

// Hear lists hosts as if they were on the network.
func Hear(s screen.Screen, hosts ...discovery.Host) {
	n := s.(*joinScreen).nearby
	n.hosts = hosts
	n.update()
}

// Refuse ends an attempt as a host or the network might.
func Refuse(s screen.Screen, err error) { s.(*joinScreen).refuse(err) }
