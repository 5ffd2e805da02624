package netgame

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/wire"
)

// BenchmarkHoldToBroadcast times one player's HOLD until another player reads
// it, in turns with a bare TCP echo of the same line. It reports both medians
// and their ratio; ns/op would only show the pauses that the rate limit needs.
func BenchmarkHoldToBroadcast(b *testing.B) {
	b.Run("quiet", func(b *testing.B) { benchmarkHolds(b, false) })
	b.Run("crowded", func(b *testing.B) { benchmarkHolds(b, true) })
}

func benchmarkHolds(b *testing.B, crowded bool) {
	s, err := host.New(Game().Game, host.Config{})
	must(b, err)
	defer s.Close()
	listener := listenOnLoopback(b)
	s.Listen(listener)
	holder, watcher := joinByTCP(b, s, listener), joinByTCP(b, s, listener)
	if crowded {
		crowd(b, s, listener)
	} else { // four seats either way, so that a broadcast is the same work
		go joinByTCP(b, s, listener).readForever()
		go joinByTCP(b, s, listener).readForever()
	}
	must(b, s.Start())
	holder.readUntil("START")
	watcher.readUntil("START")
	echo := dialEcho(b)

	var holds, echoes []time.Duration
	for b.Loop() {
		line := fmt.Sprint("HOLD 0 ", len(holds)%2)
		holds = append(holds, timeLine(holder, watcher, line))
		holder.readUntil(line)
		echoes = append(echoes, timeLine(echo, echo, line))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(holds), "µs/hold")
	b.ReportMetric(median(echoes), "µs/echo")
	b.ReportMetric(median(holds)/median(echoes), "hold/echo")
}

func timeLine(from, to socket, line string) time.Duration {
	time.Sleep(time.Second / wire.MaxRate * 2 / 3)
	start := time.Now()
	from.say(line)
	to.readUntil(line)
	return time.Since(start)
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2]) / float64(time.Microsecond)
}

// crowd adds 500 idle connections, a player who never reads and one who floods.
// Whichever the server closes comes straight back.
func crowd(b *testing.B, s *host.Host, listener net.Listener) {
	for range 500 {
		go redialForever(b.Context(), listener, func(conn net.Conn) { _, _ = conn.Read(make([]byte, 1)) })
	}
	go joinByTCP(b, s, listener).keepAlive()
	flooder := joinByTCP(b, s, listener)
	rejoin := "REJOIN" + strings.TrimPrefix(flooder.readUntil("TOKEN"), "TOKEN")
	flood := strings.Repeat("RELEASE 7 7\n", 1000)
	time.AfterFunc(time.Second, func() { // once its seat is kept for it
		redialForever(b.Context(), listener, func(conn net.Conn) {
			for _, err := io.WriteString(conn, rejoin); err == nil; {
				_, err = io.WriteString(conn, flood)
			}
		})
	})
}

func redialForever(ctx context.Context, listener net.Listener, behave func(net.Conn)) {
	for ctx.Err() == nil {
		if conn, err := net.Dial("tcp", listener.Addr().String()); err == nil {
			behave(conn)
			conn.Close()
		}
		time.Sleep(10 * time.Millisecond)
	}
}

type socket struct {
	net.Conn
	b     *testing.B
	lines *bufio.Reader
}

func listenOnLoopback(b *testing.B) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(b, err)
	b.Cleanup(func() { listener.Close() })
	return listener
}

func dialTCP(b *testing.B, listener net.Listener) socket {
	conn, err := net.Dial("tcp", listener.Addr().String())
	must(b, err)
	b.Cleanup(func() { conn.Close() })
	return socket{conn, b, bufio.NewReader(conn)}
}

func joinByTCP(b *testing.B, s *host.Host, listener net.Listener) socket {
	player := dialTCP(b, listener)
	player.say("JOIN " + string(s.ID()))
	player.readUntil("ACCEPT")
	return player
}

func dialEcho(b *testing.B) socket {
	listener := listenOnLoopback(b)
	near := dialTCP(b, listener)
	far, err := listener.Accept()
	must(b, err)
	go func() {
		defer far.Close()
		buffer := make([]byte, wire.MaxLine)
		for n, err := far.Read(buffer); err == nil; n, err = far.Read(buffer) {
			_, _ = far.Write(buffer[:n]) // a failure shows at the other end
		}
	}()
	return near
}

func (s socket) say(line string) {
	if _, err := io.WriteString(s, line+"\n"); err != nil {
		s.b.Fatal(err)
	}
}

func (s socket) readUntil(prefix string) string {
	for {
		line, err := s.lines.ReadString('\n')
		switch {
		case err != nil:
			s.b.Fatal(err)
		case strings.HasPrefix(line, prefix):
			return line
		case line == "PING\n":
			s.say("PONG")
		}
	}
}

// keepAlive holds a seat without ever reading, until the connection ends.
func (s socket) keepAlive() {
	for _, err := io.WriteString(s, "PONG\n"); err == nil; _, err = io.WriteString(s, "PONG\n") {
		time.Sleep(time.Second)
	}
}

// readForever holds a seat and reads everything, until the connection ends.
func (s socket) readForever() {
	go s.keepAlive()
	_, _ = io.Copy(io.Discard, s.Conn) // any error is that end
}
