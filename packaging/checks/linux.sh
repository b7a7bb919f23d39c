#!/usr/bin/env bash
# Check dist's .tar.xz, AppImage and .deb as a player would meet them. Needs xvfb, weston,
# desktop-file-utils and appstream.
# shellcheck source=packaging/checks/common.sh
source "$(dirname "$0")/common.sh"
archive=$(realpath dist/*-linux-*.tar.xz)
appimage=$(realpath dist/*.AppImage)
deb=$(realpath dist/*.deb)
work=$(mktemp -d)
chmod 755 "$work"
start_screen "$work"
cd "$work"

folder="$work/mis juegos ñ ورق"
game=$folder/conquian-desktop/conquian
# Root could write to a read-only folder.
((EUID == 0)) && player=(setpriv --reuid=nobody --regid=nogroup --clear-groups) || player=()
player+=(env -i PATH=/usr/bin:/bin LANG="$LANG")

step "The archive under X11, from a read-only folder"
mkdir "$folder"
tar --extract --file "$archive" --directory "$folder"
chmod -R a-w "$folder"
"${player[@]}" DISPLAY="$DISPLAY" "$game" --self-test

step "The AppImage, which must run and hold the same files"
cp "$appimage" "$work/mi juego ñ.AppImage"
[[ $("${player[@]}" "$work/mi juego ñ.AppImage" --version) == "conquian "* ]] || fail "It did not run."
"$work/mi juego ñ.AppImage" --appimage-extract
diff --recursive --no-dereference "$folder/conquian-desktop" squashfs-root/usr/lib/conquian-desktop

step "With no display: a sentence, not an abort"
status=0
"${player[@]}" "$game" 2>said.txt || status=$?
cat said.txt
[[ $status == 1 && $(<said.txt) == *"no display could be opened." ]] || fail "It ended with $status."

step "Under Wayland, with a card taken away: that must fail, and nothing else"
chmod -R u+w "$folder"
rm "$folder/conquian-desktop/_internal/conquian_desktop/_assets/decks/spanish/7D.svg"
# shellcheck disable=SC2016
if "${player[@]}" bash -c '
    export XDG_RUNTIME_DIR=$(mktemp -d) WAYLAND_DISPLAY=test
    weston --backend=headless-backend.so --use-pixman --socket=test --shell=kiosk-shell.so \
        --width=1280 --height=800 &>/dev/null &
    trap "kill $!; wait; rm -r $XDG_RUNTIME_DIR" EXIT
    for _ in {1..300}; do [[ -S $XDG_RUNTIME_DIR/test ]] || sleep 0.1; done
    "$0" --self-test' "$game" >report.txt; then
    fail "The self-test missed it."
fi
grep "window: .* on wayland" report.txt || fail "$(<report.txt)"
[[ $(grep ^FAILED report.txt) == *": decks/spanish/7D.svg is missing" ]] || fail "$(<report.txt)"
grep ", 1 failed" report.txt >/dev/null || fail "$(<report.txt)"
echo "It failed as it should."

step "The package's desktop entry and AppStream data"
dpkg-deb --fsys-tarfile "$deb" | tar --extract ./usr/share
desktop-file-validate usr/share/applications/*.desktop
appstreamcli validate --no-net usr/share/metainfo/*.xml
