#!/usr/bin/env bash
# Tries the packages in dist/ as a player would:  all.sh [source|tarball|deb|windows]...
set -euo pipefail

((EUID == 0)) || exec sudo env PATH="$PATH" "$0" "$@"
(($#)) || set -- source tarball deb windows

(cd dist && sha256sum --check --quiet SHA256SUMS)
for check; do
	echo "== $check"
	"resources/packaging/check/$check.sh"
done
echo "All packages passed."
