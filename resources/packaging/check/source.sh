#!/usr/bin/env bash
# "make install" from a clone of the last commit gives a program that outlives the clone.
source resources/packaging/check/common.sh

prefix="$work/my programs"
git clone --quiet "file://$top" "$work/clone"
make -C "$work/clone" --silent install PREFIX="$prefix"
make -C "$work/clone" --silent install DESTDIR="$work/staged" PREFIX=/usr
rm -rf "$work/clone"

expect_metadata "$prefix/share"
expect Exec=/usr/bin/gridcade cat "$work/staged/usr/share/applications/$ID.desktop"
play env --chdir / HOME="$work/home" "$prefix/bin/gridcade"

make --silent uninstall PREFIX="$prefix"
make --silent uninstall DESTDIR="$work/staged" PREFIX=/usr
expect_no_files "$prefix"
expect_no_files "$work/staged"
