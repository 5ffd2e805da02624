package discovery

import (
	"errors"
	"net"
	"net/netip"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
)

const (
	mdnsPort      = 5353
	maxPacketSize = 9000 // the most that mDNS allows
)

var groups = []netip.AddrPort{
	netip.AddrPortFrom(netip.MustParseAddr("224.0.0.251"), mdnsPort),
	netip.AddrPortFrom(netip.MustParseAddr("ff02::fb"), mdnsPort),
}

// socket carries DNS messages on one network, in one version of IP.
type socket struct {
	*net.UDPConn
	network network
	group   netip.AddrPort
}

// openShared opens the mDNS port, which other programs may have open too, and
// joins the group.
func openShared(n network, group netip.AddrPort) (socket, error) {
	conn, err := net.ListenMulticastUDP(ipVersion(group), &n.Interface, net.UDPAddrFromAddrPort(group))
	if err != nil {
		return socket{}, err
	}
	return socket{conn, n, group}.configured()
}

// openPrivate opens a port of the system's choosing.
func openPrivate(n network, group netip.AddrPort) (socket, error) {
	conn, err := net.ListenUDP(ipVersion(group), nil)
	if err != nil {
		return socket{}, err
	}
	return socket{conn, n, group}.configured()
}

func ipVersion(group netip.AddrPort) string {
	if group.Addr().Is4() {
		return "udp4"
	}
	return "udp6"
}

// configured turns multicast loopback on, which ListenMulticastUDP turns off. Two
// copies of the app on one computer need it at both ends: Unix applies it to the
// sender, and Windows to the receiver.
func (s socket) configured() (socket, error) {
	var err error
	if s.group.Addr().Is4() {
		conn := ipv4.NewPacketConn(s.UDPConn)
		_ = conn.SetControlMessage(ipv4.FlagDst|ipv4.FlagInterface, true) // Windows has none, and needs none
		err = errors.Join(conn.SetMulticastInterface(&s.network.Interface), conn.SetMulticastLoopback(true))
	} else {
		conn := ipv6.NewPacketConn(s.UDPConn)
		_ = conn.SetControlMessage(ipv6.FlagDst|ipv6.FlagInterface, true)
		err = errors.Join(conn.SetMulticastInterface(&s.network.Interface), conn.SetMulticastLoopback(true))
	}
	if err != nil {
		s.Close()
		return socket{}, err
	}
	return s, nil
}

// send reports no failure, since every question is asked again.
func (s socket) send(message *dns.Msg, to netip.AddrPort) {
	if packet, err := message.Pack(); err == nil {
		_, _ = s.WriteToUDPAddrPort(packet, to)
	}
}

// receive handles each message that arrives, until the socket is closed.
func (s socket) receive(handle func(message *dns.Msg, sender netip.AddrPort)) {
	packet, control := make([]byte, maxPacketSize), make([]byte, 128)
	for {
		size, controlSize, _, sender, err := s.ReadMsgUDPAddrPort(packet, control)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		var message dns.Msg
		if err == nil && !s.fromAnotherNetwork(control[:controlSize]) && message.Unpack(packet[:size]) == nil &&
			message.Opcode == dns.OpcodeQuery && message.Rcode == dns.RcodeSuccess {
			handle(&message, sender)
		}
	}
}

// fromAnotherNetwork recognises multicast that is meant for another socket: Linux
// hands it to all that share the port, whichever interface they joined on.
func (s socket) fromAnotherNetwork(control []byte) bool {
	if len(control) == 0 {
		return false // as always on Windows, where Parse would panic
	}
	if s.group.Addr().Is4() {
		var arrival ipv4.ControlMessage
		return arrival.Parse(control) == nil && arrival.Dst.IsMulticast() && arrival.IfIndex != s.network.Index
	}
	var arrival ipv6.ControlMessage
	return arrival.Parse(control) == nil && arrival.Dst.IsMulticast() && arrival.IfIndex != s.network.Index
}
