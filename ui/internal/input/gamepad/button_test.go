package gamepad_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"gridcade/ui/internal/input/gamepad"
)

func TestStoredNamesNeverChange(t *testing.T) {
	const stored = `["none","south","east","west","north","left-shoulder","right-shoulder",` +
		`"left-trigger","right-trigger","select","start","left-thumb","right-thumb","up","down","left","right",` +
		`"stick-up","stick-down","stick-left","stick-right","look-up","look-down","look-left","look-right"]`
	var all, read []gamepad.Button
	for b := range gamepad.LookRight + 1 {
		all = append(all, b)
	}
	if written, err := json.Marshal(all); err != nil || string(written) != stored {
		t.Errorf("wrote %s, %v", written, err)
	}
	if err := json.Unmarshal([]byte(stored), &read); err != nil || !slices.Equal(read, all) {
		t.Errorf("read %v, %v", read, err)
	}
}

func TestAnUnknownButtonIsNeitherReadNorStored(t *testing.T) {
	b := gamepad.LookRight + 1
	if err := b.UnmarshalText([]byte("turbo")); fmt.Sprint(err) != `no gamepad button is called "turbo"` {
		t.Errorf("reading: %v", err)
	}
	if _, err := b.MarshalText(); err == nil || b.String() != "Button 25" {
		t.Errorf("storing %v: %v", b, err)
	}
}

func TestOnlyTheLeftStickActsAsTheDPad(t *testing.T) {
	for b, want := range map[gamepad.Button]string{
		gamepad.StickUp: "D-pad up", gamepad.StickDown: "D-pad down",
		gamepad.StickLeft: "D-pad left", gamepad.StickRight: "D-pad right",
		gamepad.Right: "D-pad right", gamepad.LookUp: "Right stick up", gamepad.LeftShoulder: "Left shoulder",
	} {
		if got := b.AsDPad().String(); got != want {
			t.Errorf("%v acts as %s, want %s", b, got, want)
		}
	}
}
