package host

import (
	"context"
	"fmt"
	"net"
	"net/netip"

	"gridcade/games/conquer/discovery"
	"gridcade/games/conquer/protocol"
)

// Listen opens the session to the network at a host:port, and advertises it
// under the name unless that is a loopback address. The empty address means
// every network, on the default port or, if that is taken, on another. It
// returns the address that it got. Call it at most once.
func (h *Host) Listen(address, name string) (netip.AddrPort, error) {
	listener, err := openListener(address)
	if err != nil {
		return netip.AddrPort{}, err
	}
	h.Server.Listen(listener)
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	h.address = netip.AddrPortFrom(bound.Addr().Unmap(), bound.Port())
	if !h.address.Addr().IsLoopback() {
		var ctx context.Context
		ctx, h.stopAdvertising = context.WithCancel(context.Background())
		advert := discovery.Advert{Name: name, Hint: h.ID().Hint(), Listener: h.address, FreeSeats: h.FreeSeats}
		h.advertising.Go(func() { discovery.Advertise(ctx, advert) })
	}
	return h.address, nil
}

func openListener(address string) (net.Listener, error) {
	if address != "" {
		return net.Listen("tcp", address)
	}
	if listener, err := net.Listen("tcp", fmt.Sprint(":", protocol.DefaultPort)); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", ":0")
}

// Addresses returns what others can type to reach this host, IPv4 first and
// with the port only if it is not the default. With no network it gives the
// address for a second copy of the app on this computer.
func (h *Host) Addresses() []string {
	if !h.address.IsValid() {
		return nil
	}
	ips := discovery.Addresses(h.address.Addr())
	if len(ips) == 0 && h.address.Addr().IsUnspecified() {
		ips = []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	} else if len(ips) == 0 {
		ips = []netip.Addr{h.address.Addr()}
	}
	texts := make([]string, len(ips))
	for i, ip := range ips {
		texts[i] = ip.String()
		if port := h.address.Port(); port != protocol.DefaultPort {
			texts[i] = netip.AddrPortFrom(ip, port).String()
		}
	}
	return texts
}
