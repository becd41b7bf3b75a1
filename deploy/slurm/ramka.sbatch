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
  # srun hands its input to every task, so the key is on no shared disk and in no command line. It goes
  # through cat since a task may be denied opening Slurm's own pipe by name.
  srun --ntasks-per-node=1 --cpus-per-task="${SLURM_CPUS_PER_TASK:-1}" --kill-on-bad-exit=0 --wait=0 --no-kill \
    sh -c 'cat | "$@"' - "$ramka" worker --connect "$address" --key /dev/stdin <"$private/key" &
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
