#!/usr/bin/env bash
# Puts the program, its menu entry, icons and manual under $DESTDIR$PREFIX, or takes them away:
#   install.sh add PROGRAM
#   install.sh remove
source resources/packaging/common.sh

: "${PREFIX:?}"
prefix=${PREFIX/#\~/$HOME} # not every shell expands PREFIX=~/.local
[[ $prefix == /* ]] || prefix=$PWD/$prefix
bindir=${BINDIR:-$prefix/bin}
share=$prefix/share

# each_file ACTION calls ACTION MODE SOURCE DESTINATION for all that is installed.
each_file() {
	"$1" 755 "$program" "$bindir/gridcade"
	"$1" 644 "$work/entry.desktop" "$share/applications/$ID.desktop"
	"$1" 644 "$work/metainfo.xml" "$share/metainfo/$ID.metainfo.xml"
	"$1" 644 "$work/gridcade.6" "$share/man/man6/gridcade.6"
	"$1" 644 resources/icon.svg "$share/icons/hicolor/scalable/apps/$ID.svg"
	"$1" 644 resources/icon-128.png "$share/icons/hicolor/128x128/apps/$ID.png"
	"$1" 644 resources/icon.png "$share/icons/hicolor/512x512/apps/$ID.png"
	"$1" 644 LICENSE "$share/doc/gridcade/LICENSE.txt"
	"$1" 644 resources/notices.txt "$share/doc/gridcade/NOTICES.txt"
}

add() {
	mkdir -p "${DESTDIR-}${3%/*}"
	install -m "$1" "$2" "${DESTDIR-}$3"
}

remove() { rm -f "${DESTDIR-}$3"; }

program=${2-}
if [[ $1 == add ]]; then
	# The whole path, since a desktop's PATH may lack both ~/.local/bin and /usr/games.
	EXEC=$bindir/gridcade
	[[ $EXEC != *[^[:alnum:]/._-]* ]] || EXEC=\"$EXEC\"
	DATE=$(release_day)
	export DATE
	for file in entry.desktop metainfo.xml gridcade.6; do
		fill "linux/$file" >"$work/$file"
	done
	each_file add
else
	each_file remove
	rmdir "${DESTDIR-}$share/doc/gridcade" 2>/dev/null || true
fi

# A newer folder tells desktops that their cache of icons is out of date.
touch -c "${DESTDIR-}$share/icons/hicolor"
