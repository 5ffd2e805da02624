#!/usr/bin/env bash
# Writes the .deb and the .tar.xz to dist/.
source resources/packaging/common.sh

ARCH=$(go env GOARCH)
program=$work/gridcade
release_build "$program"

deb() {
	# Debian requires an address, and the project has none: no mail can reach .invalid.
	export MAINTAINER=${MAINTAINER:-"$NAME <noreply@gridcade.invalid>"}
	local share=$work/root/usr/share
	local doc=$share/doc/gridcade

	DESTDIR=$work/root PREFIX=/usr BINDIR=/usr/games resources/packaging/install.sh add "$program"
	mv "$doc/LICENSE.txt" "$doc/copyright"
	printf '\nThe licences of the libraries and fonts in the program are in NOTICES.txt.gz.\n' >>"$doc/copyright"
	DATE=$(git log -1 --format=%cD 2>/dev/null || date -R) fill linux/changelog >"$doc/changelog"
	gzip -9n "$doc/changelog" "$doc/NOTICES.txt" "$share/man/man6/gridcade.6"

	GLIBC=$(objdump -T "$program" | sed -n 's/.*GLIBC_\([0-9.]\+\).*/\1/p' | sort -V | tail -1) \
		fill linux/nfpm.yaml >"$work/nfpm.yaml"
	(cd "$work" && "$top/.ci/tool" nfpm package --packager deb --target "$top/dist")
}

tarball() {
	fyne_package linux "$program"
	mkdir "$work/tar"
	tar -xf "$work/fyne/$NAME.tar.xz" -C "$work/tar"
	add_licences "$work/tar/gridcade"
	EXEC=gridcade fill linux/entry.desktop >"$(find "$work/tar" -name "$ID.desktop")"
	DATE=$(release_day) fill linux/metainfo.xml >"$work/tar/gridcade/metainfo.xml"
	fill linux/metainfo.mk >>"$work/tar/gridcade/Makefile"
	tar -cJf "dist/gridcade-$VERSION-linux-$ARCH.tar.xz" --owner=0 --group=0 -C "$work/tar" gridcade
}

deb
tarball
