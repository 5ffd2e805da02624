# shellcheck shell=bash
source resources/packaging/common.sh

export GRIDCADE_DATA='' XDG_CONFIG_HOME='' # the checks are of the default folder
export ALSA_CONFIG_PATH=/dev/null

fail() {
	echo "FAILED: $*" >&2
	exit 1
}

# expect TEXT COMMAND... fails unless the command succeeds and prints the text.
expect() {
	local output
	output=$("${@:2}") || fail "${*:2}: exit status $?"
	[[ $output == *"$1"* ]] || fail "${*:2}: no '$1' in: $output"
}

# on_screen COMMAND... runs it on a virtual screen, with no network but loopback.
# Whatever the command leaves running ends with it.
on_screen() {
	unshare --net --pid --kill-child --mount-proc resources/packaging/check/screen.sh "$@"
}

# play COMMAND... plays the arcade that the command starts.
play() { on_screen resources/packaging/check/play.sh "$@"; }

# expect_no_files FOLDER
expect_no_files() {
	local left
	left=$(find "$1" ! -type d)
	[[ -z $left ]] || fail "uninstalling left $left"
}

# expect_metadata SHARE checks the installed menu entry, and what software centres read.
expect_metadata() {
	desktop-file-validate "$1/applications/$ID.desktop"
	appstreamcli validate --no-net "$1/metainfo/$ID.metainfo.xml"
	expect "<release version=\"$VERSION\"" cat "$1/metainfo/$ID.metainfo.xml"
}
