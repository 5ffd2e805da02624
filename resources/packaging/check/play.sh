#!/usr/bin/env bash
# Opens each game with the given command, then plays Snake to a stored score.
source resources/packaging/check/common.sh

arcade=("$@")

# eventually COMMAND... tries it until it succeeds, for up to two minutes.
eventually() {
	SECONDS=0
	until "$@"; do
		((SECONDS < 120)) || return 1
		sleep 1
	done
}

# Desktops find a window's icon by its class, which must be the menu entry's StartupWMClass.
is_open() { [[ $(xprop -id "$(xdotool getactivewindow)" WM_CLASS) == *"\"${WINDOW_CLASS:-$NAME}\"" ]]; } 2>/dev/null
has_ended() { ! kill -0 "$process" 2>/dev/null; }
has_score() { [[ $("${arcade[@]}" scores --json) == *'"snake"'* ]]; }

open() {
	"${arcade[@]}" "$1" &
	process=$!
	eventually is_open || fail "$1 opened no window of the right class"
	sleep 3
	! has_ended || fail "$1 ended by itself"
}

close() {
	xdotool key alt+F4
	eventually has_ended || fail "the window did not close"
	wait "$process" || fail "closing gave exit status $?"
}

expect "$VERSION" "${arcade[@]}" --version
! has_score || fail "there is a score before any game"

for game in tetris overflow conquer; do
	open $game
	close
done

open snake
xdotool key A d a Return sleep 1 key Right # only a named player enters the table
eventually has_score || fail "Snake stored no score"
close
echo "Opened four games and stored a score."
