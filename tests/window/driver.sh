# shellcheck shell=bash
# Drives the real window on a display of its own. Scripts source this; it needs Xvfb, xdotool and xclip.

if [ -z "${QUEENS_OWN_DISPLAY:-}" ]; then
    # Without -noreset the server restarts when its last program ends, and refuses the next.
    QUEENS_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args "-screen 0 ${QUEENS_SCREEN:-1920x1200}x24 -noreset" \
        "$0" "$@"
fi

scratch=$(mktemp -d)
# Neither the user's own files nor their desktop's dialogs are touched.
export XDG_DATA_HOME=$scratch/data DBUS_SESSION_BUS_ADDRESS=disabled: NO_AT_BRIDGE=1
unset WAYLAND_DISPLAY
pid=
services=()
trap 'kill $pid "${services[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

# Runs its arguments beside the window, until the script ends.
serve() {
    "$@" >>"$scratch/services.log" 2>&1 &
    services+=($!)
}

# Gives the script a session bus of its own.
serve_bus() {
    export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/bus XDG_RUNTIME_DIR=$scratch
    serve dbus-daemon --session --address "$DBUS_SESSION_BUS_ADDRESS"
    eventually test -S "$scratch/bus"
}

fail() {
    echo "FAILED: $*" >&2
    cat "$XDG_DATA_HOME/queens/queens.log" >&2 2>/dev/null
    exit 1
}

# Repeats a command until it succeeds, for a minute at most.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "$*"
        sleep 0.2
    done
}

# xdotool's own --sync dies when some other window closes during its search.
find_window() {
    window=$(xdotool search --onlyvisible --name '^Queens$' 2>/dev/null)
}

# Runs its arguments, and gives their window the keyboard.
start() {
    "$@" &
    pid=$!
    eventually find_window
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window" mousemove 1900 1190 sleep 1
}

quit() {
    keys ctrl+q
    wait "$pid" || fail "the program ended with status $?"
    pid=
}

keys() {
    xdotool key --delay 120 "$@"
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.3 click 1 sleep 0.3
}

set_clipboard() {
    printf '%s' "$1" | xclip -selection clipboard >/dev/null 2>&1
}

# Whether the window's board, as Ctrl+C copies it, has its queens in these columns.
shows() {
    set_clipboard stale
    keys ctrl+c
    sleep 0.3
    local columns
    columns=$(timeout 5 xclip -selection clipboard -out | awk '{ printf "%s ", index($0, "Q") }')
    [ "$columns" = "$1 " ]
}
