# shellcheck shell=bash
# What the checks of deploy/ share: a scratch folder, waiting, and ending what they started.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
# shellcheck disable=SC2034 # for the scripts
ramka=${RAMKA:-$root/build/ramka}

# Starts the script anew with a network of its own, so that throwaway servers are open to nobody else.
isolate() {
  [[ -v RAMKA_ISOLATED ]] || RAMKA_ISOLATED=1 exec unshare --net "$0"
  ip link set lo up
}

daemons=()
begin() {
  scratch=$(mktemp -d)
  trap finish EXIT
  cd "$scratch" || exit
}

finish() {
  local status=$? daemon
  ((status == 0)) || tail -n 20 "$scratch"/*.log >&2 || true
  for daemon in "${daemons[@]}"; do
    if kill "$daemon" 2>/dev/null; then wait "$daemon" || true; fi
  done
  rm -rf "$scratch"
}

# daemon NAME COMMAND...: runs it until the script ends; the last to start is the first to stop.
daemon() {
  "${@:2}" >"$scratch/$1.log" 2>&1 &
  daemons=($! "${daemons[@]}")
}

fail() {
  echo "$0: $*" >&2
  exit 1
}

await() {
  local deadline=$((SECONDS + 180))
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || fail "waited in vain for: $*"
    sleep 0.1
  done
}

# prints TEXT COMMAND...
prints() { [[ $("${@:2}") == *"$1"* ]]; }
