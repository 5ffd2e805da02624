#!/usr/bin/env bash
# Prints the licences of all that is linked into the program on Linux, Windows or macOS.
set -euo pipefail
export LC_ALL=C

section() {
	printf '\n\n%s\n%s\n\n' "$1" "${1//?/=}"
	tr -d '\r\f' <"$2"
}

# Each line is a module's path, its folder, and the folder of one of its linked packages.
packages() {
	for os in linux windows darwin; do
		GOOS=$os CGO_ENABLED=1 go list -deps -f \
			'{{with .Module}}{{if not .Main}}{{.Path}}|{{.Dir}}|{{$.Dir}}{{end}}{{end}}' .
	done
}

# Each line is a title and a licence file: the module's, and any that a package has of its own.
licences() {
	packages | while IFS='|' read -r module root dir; do
		compgen -G "$root/[LC][IO][CP]*" >/dev/null || { echo "$module has no licence file" >&2 && exit 1; }
		for file in {"$root","$dir"}/{LICEN[CS]E,COPYING,COPYRIGHT,NOTICE}*; do
			[[ ! -f $file ]] || echo "$module${file#"$root"}|$file"
		done
	done | sort -u
}

folder() { go list -m -f '{{.Dir}}' "$1"; }

list=$(licences)
fonts=$(folder fyne.io/fyne/v2)/theme/font

echo "Gridcade includes the following software and fonts, with thanks to their authors."
# Go's own licence is the same text, but not every distribution keeps it in GOROOT.
section "The Go runtime and standard library" "$(folder golang.org/x/sys)/LICENSE"
section "GLFW" "$(folder github.com/go-gl/glfw/v3.4/glfw)/glfw/LICENSE.md"
section "Font: Noto Sans, copyright 2015 Google Inc." "$fonts/LICENSE.txt"
section "Font: Inter" "$fonts/LICENSE_Inter.txt"
section "Font: DejaVu Sans Mono for Powerline" "$fonts/LICENSE_DejaVu-Powerline.txt"
section "Font: EmojiOne Color" "$fonts/LICENSE_EmojiOneColor.txt"

while IFS='|' read -r title file; do
	section "$title" "$file"
	if [[ $title == github.com/golang/freetype/LICENSE ]]; then
		printf '\nGridcade chooses the FreeType License. It is based in part on the work of the FreeType Team.\n'
		section "The FreeType License" <(iconv -f LATIN1 -t UTF-8 "${file%/*}/licenses/ftl.txt")
	fi
done <<<"$list"
