#!/usr/bin/env bash
# The .tar.xz installs into a home folder with its own Makefile.
source resources/packaging/check/common.sh

tar -xf dist/*.tar.xz -C "$work"
cmp LICENSE "$work/gridcade/LICENSE.txt"
cmp resources/notices.txt "$work/gridcade/NOTICES.txt"

unset PREFIX DESTDIR
export HOME=$work/home
make -C "$work/gridcade" --silent user-install
expect "Exec=$HOME/.local/bin/gridcade" cat "$HOME/.local/share/applications/$ID.desktop"
expect_metadata "$HOME/.local/share"
expect "$VERSION" "$HOME/.local/bin/gridcade" --version

make -C "$work/gridcade" --silent user-uninstall
expect_no_files "$HOME"
