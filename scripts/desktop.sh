# For the other scripts: an X server and a home folder of their own, and jobs that end with the script.
scratch=$(mktemp -d)
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config ALSOFT_DRIVERS=null WAYLAND_DISPLAY=none
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf --one-file-system "$scratch"' EXIT

# Takes seconds, then a command to try until it works.
await() {
    local deadline=$((SECONDS + $1))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || { echo "Gave up waiting for: ${*:2}" >&2; return 1; }
        sleep 0.2
    done
}

has_window() { xdotool search --onlyvisible --name "$1"; }

Xvfb -displayfd 1 -noreset -nolisten tcp -fbdir "$scratch" -screen 0 "${screen:-1280x720}x24" >"$scratch/display" 2>/dev/null &
await 20 test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY
