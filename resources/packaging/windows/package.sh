#!/usr/bin/env bash
# Cross-builds for Windows, and writes the portable .zip and the installer to dist/.
source resources/packaging/common.sh

folder=$work/$NAME
package=$top/dist/gridcade-$VERSION-windows-amd64
mkdir "$folder"

for size in 16 20 24 32 40 48 64 256; do
	rsvg-convert -w $size -o "$work/$size.png" resources/icon.svg
done
icotool --create -o "$work/gridcade.ico" "$work"/??.png --raw "$work/256.png"
rsvg-convert -w 200 --left 64 --top 160 --page-width 328 --page-height 628 -b '#12141f' resources/icon.svg |
	pngtopnm | ppmtobmp -quiet -bpp 24 >"$work/side.bmp"

fill windows/gridcade.manifest >"$work/gridcade.manifest"
VERSION_WITH_COMMAS=${VERSION//./,} fill windows/gridcade.rc >"$work/gridcade.rc"
(cd "$work" && x86_64-w64-mingw32-windres gridcade.rc resources.o)

GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc \
	release_build "$folder/gridcade.exe" "-H windowsgui -linkmode external -extldflags '$work/resources.o'"
add_licences "$folder"

KILOBYTES=$(du -sk "$folder" | cut -f1) fill windows/setup.nsi >"$work/setup.nsi"
cd "$work"
zip -qr "$package.zip" "$NAME"
makensis -V2 -WX setup.nsi
mv gridcade-setup.exe "$package-setup.exe"
