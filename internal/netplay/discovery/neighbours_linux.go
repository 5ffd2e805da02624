package discovery

import (
	"encoding/binary"
	"net/netip"
	"syscall"

	"golang.org/x/sys/unix"
)

// neighbours returns the computers on a network whose hardware addresses the
// system knows, as "ip neighbour" lists them.
func neighbours(n network) []netip.Addr {
	table, _ := syscall.NetlinkRIB(unix.RTM_GETNEIGH, unix.AF_UNSPEC) // without it, there is still multicast
	messages, _ := syscall.ParseNetlinkMessage(table)
	var found []netip.Addr
	for _, message := range messages {
		var entry struct {
			unix.NdMsg
			First unix.RtAttr // the kernel puts the address first
		}
		start, err := binary.Decode(message.Data, binary.NativeEndian, &entry)
		end := unix.SizeofNdMsg + int(entry.First.Len)
		if err != nil || entry.First.Type != unix.NDA_DST || end < start || end > len(message.Data) ||
			int(entry.Ifindex) != n.Index || entry.State&(unix.NUD_INCOMPLETE|unix.NUD_FAILED|unix.NUD_NOARP) != 0 {
			continue
		}
		address, _ := netip.AddrFromSlice(message.Data[start:end])
		if address, ok := ofAnotherComputer(address, n.Name); ok {
			found = append(found, address)
		}
	}
	return found
}
