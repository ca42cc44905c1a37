"""Reads what programs/surroundings.py prints."""

import json

REAL_MPIRUN = "$(PATH=${PATH#*:} command -v mpirun)"
SETTINGS = "ulimit -S -s 12345; umask 007; export MINE=exported"
INHERITED = {
    "host": ["0", "0", "1", "1"],
    "stack": [12345] * 4,
    "umask": [0o007] * 4,
    "RANK": ["0", "1", "2", "3"],
    "MINE": ["exported"] * 4,
    "OMP_NUM_THREADS": ["1"] * 4,
}
# Sends a signal once the command's ranks are up, where rank 0 shares the shell's folder. The first argument says how.
SIGNALLING = 'signalling() { rm -f up; "${@:2}" await & until [ -e up ]; do sleep 0.1; done; eval "$1"; wait $!; }'


def worlds_in(output, *keys):
    found = [json.loads(line) for line in output.splitlines() if line.startswith('{"mpi"')]
    return [{key: each[key] for key in keys or INHERITED} for each in found]
