#!/usr/bin/env bash
# The inside of on_screen: the first process of new namespaces.
set -euo pipefail

ip link set lo up
# Only an abstract socket: it belongs to this network namespace, and reaches into a chroot.
read -r display < <(Xvfb -displayfd 1 -nolisten unix -noreset -screen 0 1280x900x24 2>/dev/null)
export DISPLAY=:$display
unset WAYLAND_DISPLAY
openbox --sm-disable &>/dev/null &
until [[ $(xprop -root _NET_SUPPORTING_WM_CHECK) == *"window id"* ]]; do sleep 0.1; done
"$@"
