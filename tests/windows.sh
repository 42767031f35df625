#!/usr/bin/env bash
# Drives the windowed programs in the build folder $1 with keys and the mouse. Needs a display and xdotool.
set -euo pipefail
programs=$1
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# Waits for a window with this title, and puts the pointer in it so that it gets the keys.
enter() {
    local window
    window=$(timeout 60 xdotool search --sync --onlyvisible --name "$1") || fail "no window named $1"
    xdotool mousemove --window "$window" 100 100
}

screenshot() {
    xdotool key F2
    timeout 60 bash -c "until [[ -f screenshot-$1.png ]]; do sleep 0.1; done" || fail "F2 saved no screenshot"
}

"$programs/bakestone-viewer" 'block:oak_stairs' --size 320x240 &
viewer=$!
enter 'oak_stairs - Bakestone'
screenshot 1
xdotool mousedown 1 mousemove_relative 60 20 mouseup 1
screenshot 2
xdotool key r
screenshot 3
! cmp -s screenshot-1.png screenshot-2.png || fail "a drag did not move the camera"
cmp screenshot-1.png screenshot-3.png || fail "R did not bring the camera back"
xdotool key Escape
wait $viewer || fail "the viewer did not close cleanly"

# The title names what is worn, and a swap that fails ends the program.
"$programs/bakestone-wardrobe" &
wardrobe=$!
enter 'H: wizard - F: spectacles - W: sword'
for outfit in 'crown - F: mask - W: wand' 'toadstool - F: beard - W: carrot' 'none - F: none - W: none'; do
    xdotool key h f w
    enter "H: $outfit"
done
xdotool key Escape
wait $wardrobe || fail "the wardrobe did not close cleanly"

# It has no way out but the window's close button, so it passes if it is still drawing when time runs out.
status=0
timeout 3 "$programs/bakestone-hello" || status=$?
((status == 124)) || fail "hello ended with $status"
