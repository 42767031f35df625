#!/usr/bin/env bash
# Runs the game $1 from an empty folder: by script or, if $2 is "window", with keys and the mouse.
set -euo pipefail
game=$1
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

expect_counts() {
    local line=$1 name
    for name in "${@:2}"; do
        [[ $line =~ \"$name\":\ [1-9] ]] || fail "no $name in $line"
    done
}

if [[ ${2:-} == window ]]; then
    ALSOFT_DRIVERS=null "$game" --size 320x180 >line &
    window=$(timeout 60 xdotool search --sync --onlyvisible --name 'The landing') || fail "no window"
    xdotool mousemove --window "$window" 160 40 mousedown 1 keydown w
    timeout 50 xdotool search --sync --name 'Buzzer bank' >/dev/null || fail "W did not take the hunter north"
    xdotool mouseup 1 keyup w key Escape
    wait $! || fail "the game did not close cleanly"
    expect_counts "$(<line)" shots
    exit
fi

unset DISPLAY WAYLAND_DISPLAY
line=$("$game" --autoplay --seed 7 --ticks 2400 --size 320x180 --screenshot shot.png 2>messages)
expect_counts "$line" shots hits kills zaps potions_drunk blocks_chipped
! grep -E 'error:|warning:' messages || fail "the game's files have faults"
(($(wc -c <shot.png) > 20000)) || fail "the screenshot is too plain to be of the game"
[[ $("$game" --autoplay --seed 7 --ticks 2400) == "$line" ]] || fail "the same seed played differently"
[[ $("$game" --autoplay --seed 8 --ticks 2400) != "$line" ]] || fail "another seed played the same"

status=0
"$game" --ticks many 2>/dev/null || status=$?
((status == 2)) || fail "wrong usage ended with $status"
