#!/usr/bin/env bash
# The .deb is well formed, and its own dependencies are enough in a bare system.
# MIRROR names an archive in place of debootstrap's default.
source resources/packaging/check/common.sh

root=$work/root
in_root() { chroot "$root" env DEBIAN_FRONTEND=noninteractive LC_ALL=C "$@"; }

# quietly COMMAND... shows the output only after a failure.
quietly() { "$@" &>"$work/log" || fail "$*: $(cat "$work/log")"; }

lintian --allow-root --fail-on error dist/*.deb
expect "${MAINTAINER:-$NAME <}" dpkg-deb --field dist/*.deb Maintainer

suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
echo "Making a bare $suite system."
# In a mount namespace, so that nothing stays mounted under $work if this is interrupted.
quietly unshare --mount debootstrap --variant=minbase "$suite" "$root" ${MIRROR:+"$MIRROR"}
cp dist/*.deb "$root/tmp/gridcade.deb"
quietly in_root apt-get update
quietly in_root apt-get install -y --no-install-recommends /tmp/gridcade.deb

expect_metadata "$root/usr/share"

quietly in_root useradd --create-home player
play unshare --mount --mount-proc="$root/proc" \
	chroot --userspec player "$root" env HOME=/home/player /usr/games/gridcade

scores=$root/home/player/.config/gridcade/gridcade.db
cp "$scores" "$work/before"
quietly in_root apt-get purge -y gridcade
[[ ! -e $root/usr/games/gridcade ]] || fail "the program is still there"
cmp "$scores" "$work/before"
