#!/usr/bin/env bash
# Writes to dist/ a disk image with the app for both kinds of Mac, signed ad hoc.
source resources/packaging/common.sh

OLDEST_MACOS=12.0 # Go's own limit
export CGO_CFLAGS="-O2 -mmacosx-version-min=$OLDEST_MACOS" CGO_LDFLAGS="-mmacosx-version-min=$OLDEST_MACOS"

GOARCH=amd64 release_build "$work/amd64"
GOARCH=arm64 release_build "$work/arm64"
lipo -create -output "$work/gridcade" "$work/amd64" "$work/arm64"

image=$work/image
app=$image/$NAME.app
mkdir "$image"
fyne_package darwin "$work/gridcade"
mv "$work/fyne/$NAME.app" "$app"
fill macos/Info.plist >"$app/Contents/Info.plist" # Fyne's cannot declare the local network
plutil -lint "$app/Contents/Info.plist"
add_licences "$app/Contents/Resources"

codesign --force --sign - "$app"
codesign --verify --strict "$app"

ln -s /Applications "$image/Applications"
hdiutil create -volname "$NAME" -srcfolder "$image" -fs HFS+ -format UDZO "dist/gridcade-$VERSION-macos.dmg"
