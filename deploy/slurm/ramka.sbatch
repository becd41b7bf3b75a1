#!/usr/bin/env bash
# Counts a corpus with every core of a Slurm job. The arguments are those of `ramka run`:
#   sbatch --nodes 8 --cpus-per-task 32 ramka.sbatch CORPUS... --db DIR [OPTION]...
# The store must be on a disk that the job's first node sees, whichever that is after a requeue.
# RAMKA names the program, if it is not on the path.
#SBATCH --job-name=ramka
#SBATCH --ntasks-per-node=1
#SBATCH --requeue
#SBATCH --no-kill
#SBATCH --open-mode=append
set -euo pipefail
ramka=${RAMKA:-ramka}

# A requeued job goes on with what it has counted, so only its first start may empty the store.
arguments=()
for argument; do
  [[ $argument == --fresh && ${SLURM_RESTART_COUNT:-0} -gt 0 ]] || arguments+=("$argument")
done

# work PROGRAM ADDRESS <KEY: one node's task. Slurm does not replace a worker that crashes, so this does.
work() {
  local key status
  key=$(cat)
  for _ in {1..20}; do
    status=0
    printf '%s\n' "$key" | "$1" worker --connect "$2" --key /dev/stdin || status=$?
    ((status > 128)) || break
  done
  return "$status"
}

private=$(mktemp -d)
trap 'rm -rf "$private"' EXIT
"$ramka" keygen "$private/key" 2>/dev/null

"$ramka" run "${arguments[@]}" --workers 0 --listen '*:0' --address-file "$private/address" --key "$private/key" &
run=$!
# Slurm ends a job with SIGTERM, and the run then needs a moment to commit.
trap 'kill "$run"; wait "$run"; exit 1' TERM
while [[ ! -s $private/address ]] && kill -0 "$run" 2>/dev/null; do sleep 0.1; done

if [[ -s $private/address ]]; then
  host=$(scontrol show node "$SLURMD_NODENAME" | grep -oP 'NodeAddr=\K\S+')
  address=$host:$(cut -d: -f2 "$private/address")
  echo "ramka.sbatch: start $((${SLURM_RESTART_COUNT:-0} + 1)) on $SLURM_JOB_NODELIST, at $address" >&2
  # srun hands its input to every task, so the key is on no shared disk and in no command line.
  srun --ntasks-per-node=1 --whole --kill-on-bad-exit=0 --wait=0 --no-kill \
    bash -c "$(declare -f work)"'; work "$@"' - "$ramka" "$address" <"$private/key" &
  workers=$!
  # With no worker left, the run would wait until the job's time is up.
  (
    while kill -0 "$workers" 2>/dev/null; do sleep 1; done
    sleep 60
    echo "ramka.sbatch: no worker is left" >&2
    kill "$run"
  ) &
fi
wait "$run"
