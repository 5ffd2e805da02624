package presence

import (
	"context"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"unicode"

	"gridcade/internal/netplay/wire"
)

// Dialer opens a connection to one host.
type Dialer func(context.Context) (net.Conn, error)

// TCP returns the Dialer for a host:port.
func TCP(address string) Dialer {
	return func(ctx context.Context) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "tcp", address)
	}
}

// ParseAddress turns a typed address into a host:port. It takes a name, an IPv4
// address or an IPv6 one, bare or in brackets, with or without a port.
func ParseAddress(text string) (string, error) {
	text = strings.TrimSpace(text)
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = text, strconv.Itoa(wire.DefaultPort)
		if strings.HasPrefix(host, "[") && strings.HasSuffix(host, "]") {
			host = host[1 : len(host)-1]
		}
	}
	host = strings.TrimSpace(host)
	number, err := strconv.ParseUint(strings.TrimSpace(port), 10, 16)
	if err != nil || number == 0 || !isIP(host) && !isHostName(host) {
		return "", ErrAddress
	}
	return net.JoinHostPort(host, strconv.FormatUint(number, 10)), nil
}

func isHostName(host string) bool {
	const longest = 253
	return host != "" && len(host) <= longest && !strings.ContainsFunc(host, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !strings.ContainsRune("_.-", r)
	})
}

func isIP(host string) bool {
	ip, err := netip.ParseAddr(host)
	return err == nil && !strings.ContainsAny(ip.Zone(), "[]")
}
