#!/usr/bin/env bash
# Opens each game with the given command, then plays Snake to a stored score.
source resources/packaging/check/common.sh

arcade=("$@")

open() {
	"${arcade[@]}" "$1" &
	process=$!
	window=$(timeout 120 xdotool search --sync --onlyvisible --class "${WINDOW_CLASS:-^$NAME\$}") ||
		fail "$1 opened no window of the class that the menu entry names"
	xdotool windowactivate --sync "$window" sleep 3
	kill -0 "$process" || fail "$1 ended by itself"
}

close() {
	xdotool key alt+F4
	timeout 60 tail --pid "$process" -f /dev/null || fail "the window did not close"
	wait "$process" || fail "closing gave exit status $?"
}

has_score() { [[ $("${arcade[@]}" scores --json) == *'"snake"'* ]]; }

expect "$VERSION" "${arcade[@]}" --version
! has_score || fail "there is a score before any game"

for game in tetris overflow conquer; do
	open $game
	close
done

open snake
xdotool key A d a Return sleep 1 key Right # only a named player enters the table
SECONDS=0
until has_score; do
	((SECONDS < 120)) || fail "Snake stored no score"
	sleep 2
done
close
echo "Opened four games and stored a score."
