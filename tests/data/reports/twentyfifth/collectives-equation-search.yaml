source: https://github.com/DeaglanBartlett/ESR/pull/57
trouble: >-
  An example runs in one process. Under mpirun with two it hangs whenever its catalogue of functions is not yet on
  disk.
answer: >-
  Only rank 0 calls the routine that builds the catalogue, and that routine contains collectives, while the other
  rank waits at a barrier. Broadcast whether the catalogue exists, then have every rank call the routine.
says: '(only (some|one|rank \d)|not (all|every)|some) (of the )?(ranks? |process(es)? )?(\w+ ){0,2}(call|enter|reach|run|make)|skip\w* .{0,40}(all.?reduce|collective)|different (collective|branch|call)|(collectives?|calls) (do not match|differ|are mismatched)|mismatched collective|(every|all|each) ranks? (must |should |has to )?(call|make|run|enter)|same (collective|order)|(call|run)\w* .{0,40}on (every|all) ranks?|rank 0.{0,100}gather.{0,160}barrier|barrier.{0,160}rank 0.{0,100}gather'
cluster: true
job:
  workers: 2
  slots: 1
  command: bash run.sh
  on_launcher: true
  hang_timeout: 35s
  time_limit: 240s
files:
  run.sh: |
    #!/bin/bash
    source /opt/venv/bin/activate
    mpirun -np 2 python example.py
  catalogue.py: |
    import itertools

    from mpi4py import MPI


    def build(path, depth):
        world = MPI.COMM_WORLD
        forms = ["x".join(ops) for ops in itertools.product("+-*/", repeat=depth)]
        parts = world.gather(forms[world.rank::world.size], root=0)
        if world.rank == 0:
            with open(path, "w") as out:
                out.write("\n".join(sorted(itertools.chain(*parts))))
  example.py: |
    import os

    from mpi4py import MPI

    import catalogue

    world = MPI.COMM_WORLD
    print(f"rank {world.rank} ready", flush=True)
    if world.rank == 0 and not os.path.exists("forms.txt"):
        catalogue.build("forms.txt", 3)
    world.Barrier()
    print("fitting", flush=True)
