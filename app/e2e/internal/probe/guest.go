//go:build linux

package main

import (
	"bufio"
	"fmt"
	"net"
	"strings"

	"fyne.io/fyne/v2"

	"gridcade/internal/netplay/wire"
)

// joinAsGuest takes a seat, over loopback, in the session whose ID was copied last.
func joinAsGuest() error {
	var id string
	fyne.DoAndWait(func() { id = fyne.CurrentApp().Clipboard().Content() })
	conn, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", wire.DefaultPort))
	if err != nil {
		return err
	}
	fmt.Fprintln(conn, "PLAY", id, "Guest")
	lines := bufio.NewScanner(conn)
	for lines.Scan() {
		if strings.HasPrefix(lines.Text(), "ACCEPT ") {
			go playOneRound(conn, lines)
			return nil
		}
	}
	conn.Close()
	return fmt.Errorf("session %q has no seat for a guest", id)
}

// playOneRound gives up at the round's second ping, and hangs up at its result.
func playOneRound(conn net.Conn, lines *bufio.Scanner) {
	defer conn.Close()
	pingsLeft := 0
	for lines.Scan() {
		switch verb, _, _ := strings.Cut(lines.Text(), " "); verb {
		case "MATCH":
			pingsLeft = 2
		case "PING":
			fmt.Fprintln(conn, "PONG")
			if pingsLeft--; pingsLeft == 0 {
				fmt.Fprintln(conn, "DO 0 quit")
			}
		case "WIN":
			return
		}
	}
}
