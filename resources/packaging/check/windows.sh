#!/usr/bin/env bash
# Under Wine: the installer, the console, a game, the recorded replays, and the uninstaller.
source resources/packaging/check/common.sh

if [[ ${1-} != on-screen ]]; then
	# Wine's folder is made out here, so that it is removed only after Wine has ended.
	WINEPREFIX=$work/wine on_screen "$0" on-screen
	exit
fi

export WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
user=$WINEPREFIX/drive_c/users/$(id -un)
folder=$user/AppData/Local/Programs/$NAME
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/$NAME.lnk"
key="HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\$ID"

wineboot --init 2>/dev/null
# Go needs this library, which Wine 8 lacks. Its one function is an older one by a new name.
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [[ ! -e $library ]]; then
	printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/exports.def"
	x86_64-w64-mingw32-gcc -shared -o "$library" "$work/exports.def"
fi

wine dist/*-setup.exe /S
[[ -f $shortcut ]] || fail "no Start menu entry"
expect "$VERSION" wine reg query "$key" /v DisplayVersion
unzip -q dist/*.zip -d "$work/portable"
diff --exclude uninstall.exe "$folder" "$work/portable/$NAME"
cmp resources/notices.txt "$folder/NOTICES.txt"

expect "(Windows GUI)" x86_64-w64-mingw32-objdump -p "$folder/gridcade.exe"
expect group_icon wrestool --list "$folder/gridcade.exe"
expect "$VERSION" strings --encoding=l "$folder/gridcade.exe"
x86_64-w64-mingw32-gcc -o "$work/caller.exe" resources/packaging/check/caller.c -lws2_32
in_console() { env --chdir "$folder" script --quiet --return --command "wine '$work/caller.exe' $1" /dev/null; }
expect "$VERSION" in_console version
expect joined in_console interrupt

WINDOW_CLASS=gridcade.exe resources/packaging/check/play.sh wine "$folder/gridcade.exe"

dpkg-deb --extract dist/*.deb "$work/linux"
replays=$(grep -rl --include='*.json' '"inputs"' games)
for replay in $replays; do
	on_linux=$("$work/linux/usr/games/gridcade" replay --json "$replay")
	expect "$on_linux" wine "$folder/gridcade.exe" replay --json "$replay"
done
echo "$(wc -l <<<"$replays") recorded replays end as they do on Linux."

wine "$folder/uninstall.exe" /S
wineserver --wait # the uninstaller goes on as a copy of itself
[[ ! -e $folder && ! -e $shortcut ]] || fail "uninstalling left files"
! wine reg query "$key" &>/dev/null || fail "uninstalling left its registry key"
[[ -f $user/AppData/Roaming/gridcade/gridcade.db ]] || fail "uninstalling took the scores"
