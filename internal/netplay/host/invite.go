package host

import (
	"fmt"
	"net"
	"net/netip"

	"gridcade/internal/netplay/discovery"
	"gridcade/internal/netplay/wire"
)

// Invite opens the session to the network at a host:port, and advertises it
// under the name unless that is a loopback address. The empty address means
// every network, on the default port or, if that is taken, on another. It
// returns the address that it got. Call it at most once.
func (h *Host) Invite(address, name string) (netip.AddrPort, error) {
	listener, err := openListener(address)
	if err != nil {
		return netip.AddrPort{}, err
	}
	h.Listen(listener)
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	bound = netip.AddrPortFrom(bound.Addr().Unmap(), bound.Port())
	advert := discovery.Advert{Name: name, Game: string(h.game.ID), Hint: h.id.Hint(), Listener: bound, FreeSeats: h.FreeSeats}
	return bound, h.request(func(*session) error {
		if h.address = bound; !bound.Addr().IsLoopback() {
			h.running.Go(func() { discovery.Advertise(h.closing, advert) })
		}
		return nil
	})
}

func openListener(address string) (net.Listener, error) {
	if address != "" {
		return net.Listen("tcp", address)
	}
	if listener, err := net.Listen("tcp", fmt.Sprint(":", wire.DefaultPort)); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", ":0")
}

// Addresses returns what others can type to reach this host, IPv4 first and
// with the port only if it is not the default. With no network it gives the
// address for a second copy of the app on this computer, and before Invite none.
func (h *Host) Addresses() []string {
	var bound netip.AddrPort
	if h.call(func() { bound = h.address }); !bound.IsValid() {
		return nil
	}
	ips := discovery.Addresses(bound.Addr())
	if len(ips) == 0 && bound.Addr().IsUnspecified() {
		ips = []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	} else if len(ips) == 0 {
		ips = []netip.Addr{bound.Addr()}
	}
	texts := make([]string, len(ips))
	for i, ip := range ips {
		texts[i] = ip.String()
		if port := bound.Port(); port != wire.DefaultPort {
			texts[i] = netip.AddrPortFrom(ip, port).String()
		}
	}
	return texts
}
