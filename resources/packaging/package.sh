#!/usr/bin/env bash
# Writes to dist/ the packages that this system can build, and their checksums.
source resources/packaging/common.sh

case $OSTYPE in
linux*) systems=(linux windows) checksum=(sha256sum) ;;
darwin*) systems=(macos) checksum=(shasum -a 256) ;;
*) echo "Packages are built on Linux (for Linux and Windows) or on macOS." >&2 && exit 1 ;;
esac

rm -rf dist
mkdir dist
for system in "${systems[@]}"; do
	"resources/packaging/$system/package.sh"
done

cd dist
"${checksum[@]}" gridcade* >SHA256SUMS
cat SHA256SUMS
