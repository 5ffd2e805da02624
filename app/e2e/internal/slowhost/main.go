// Slowhost hosts versus Tetris against a rival who presses nothing, behind a line
// with 100 ms of round trip and 20 ms of jitter. It answers a line on its standard
// input with its session ID and address.
package main

import (
	"bufio"
	"fmt"
	"log"
	"net"
	"os"
	"time"

	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/inputlog"
	"gridcade/internal/netplay/nettest"
	"gridcade/internal/netplay/wire"
	"gridcade/internal/tetris/versus"
)

type slowListener struct{ net.Listener }

func (l slowListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return nettest.Lag{Delay: 50 * time.Millisecond, Jitter: 20 * time.Millisecond}.Slow(conn, 1), nil
}

func main() {
	h, err := host.New(inputlog.Game(versus.Rules).Game, host.Config{Places: 2, Automatic: true})
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	h.Connect(wire.Play, "Idle")
	h.Listen(slowListener{listener})
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		fmt.Println(h.ID(), listener.Addr())
	}
}
