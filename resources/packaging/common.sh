# shellcheck shell=bash
# What the packaging scripts share. They run from the top of the checkout.
set -euo pipefail
umask 022

detail() { sed -n "s/^ *$1 *= *\"\{0,1\}\([^\"]*\).*/\1/p" FyneApp.toml; }

NAME=$(detail Name)
ID=$(detail ID)
VERSION=$(detail Version)
BUILD=$(detail Build)
export NAME ID VERSION BUILD

top=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# fill TEMPLATE prints a template of this folder, with each @WORD@ replaced by the variable WORD.
fill() {
	local line
	while IFS= read -r line; do
		while [[ $line =~ @([A-Z_]+)@ ]]; do
			printf '%s%s' "${line%%"${BASH_REMATCH[0]}"*}" "${!BASH_REMATCH[1]}"
			line=${line#*"${BASH_REMATCH[0]}"}
		done
		printf '%s\n' "$line"
	done <"resources/packaging/$1"
}

release_day() { git log -1 --format=%cs 2>/dev/null || date +%F; }

# release_build OUTPUT [LINKER_FLAGS] builds the program stripped, and free of the builder's paths.
release_build() {
	echo "Building for $(go env GOOS)/$(go env GOARCH); the first time takes some minutes."
	CGO_ENABLED=1 go build -trimpath -ldflags "-s -w ${2-}" -o "$1" .
}

# add_licences FOLDER
add_licences() {
	install -m 644 LICENSE "$1/LICENSE.txt"
	install -m 644 resources/notices.txt "$1/NOTICES.txt"
}

# fyne_package SYSTEM PROGRAM wraps a finished program, and leaves the result in $work/fyne.
# It runs on a copy, because "fyne package" rewrites FyneApp.toml.
fyne_package() {
	mkdir -p "$work/fyne/resources"
	cp FyneApp.toml main.go "$work/fyne"
	cp resources/icon.png "$work/fyne/resources"
	(cd "$work/fyne" && "$top/.ci/tool" fyne package --target "$1" --executable "$2")
}
