#!/usr/bin/env bash
# Stryker's test command: try-mutant.sh TURNSPEC GAME LOG. It runs the two halves of `check --seed N` apart,
# generated games and then scenarios, and logs which of them killed the active mutant, and how.
set -u
turnspec=$1 game=$2 log=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# killed_by NAME OPTION... succeeds if that check finds a fault.
killed_by() {
  local half=$1 ending
  shift
  "$turnspec" check "$game" --fail-fast --no-shrink --out "$work" --json "$work/report.json" "$@" -- node port.js >/dev/null
  case $? in
    0) return 1 ;;
    1) ending=$(sed -n 's/^ *"kind": "\([a-z]*\)",$/\1/p' "$work/report.json" | tail -n 1) ;;
    *) ending=not-checked ;;
  esac
  echo "${__STRYKER_ACTIVE_MUTANT__:-none} $half $ending" >>"$log"
}

! killed_by generated --no-scenarios --seed "${MUTATION_SEED:?}" && ! killed_by scenarios --cases 0
