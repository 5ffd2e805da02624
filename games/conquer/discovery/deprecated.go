// Package discovery finds hosts on the local networks.
//
// Deprecated: Use internal/netplay/discovery, which serves every game.
// Everything here forwards to it.
package discovery

import (
	"context"
	"iter"
	"net/netip"
	"time"

	"gridcade/internal/netplay/discovery"
)

type (
	Advert    = discovery.Advert
	Candidate = discovery.Candidate
)

func Advertise(ctx context.Context, advert Advert) { discovery.Advertise(ctx, advert) }

func Addresses(bound netip.Addr) []netip.Addr { return discovery.Addresses(bound) }

func Find(ctx context.Context, hint string, duration time.Duration) iter.Seq[Candidate] {
	return discovery.Find(ctx, hint, duration)
}
