source: https://github.com/mpi4py/mpi4py/issues/784
trouble: >-
  A threaded program now and then stuck for good when one rank ran a few seconds behind, though each thread had a communicator
  of its own.
answer: >-
  The first pickle-based allreduce on a communicator duplicates it while holding the GIL, so that rank's other thread
  cannot join another communicator's construction, and Open MPI builds only one at a time. Make one such call on the communicator
  before starting threads, use the buffer-based Allreduce, or take an mpi4py with the fix.
says: \bGIL\b|interpreter lock|(upgrad|updat)\w*\W+(\w+\W+){0,3}mpi4py|(newer|later|recent|latest)\W+(\w+\W+){0,2}mpi4py|before
  (start|creat|launch)\w* (the |any )?threads?|(two|several|different|both|multiple) threads.{0,80}(communicator|dup|collective)|(communicator|dup|collective)\w*.{0,80}(two|several|different|both|multiple|one|single)
  threads?
mpi: true
job:
  workers: 2
  slots: 1
  command: python serve.py
  hang_timeout: 12s
  time_limit: 150s
files:
  serve.py: |
    import threading
    import time

    from mpi4py import MPI

    world = MPI.COMM_WORLD
    metrics = world.Dup()


    def report():
        time.sleep(3 if world.rank == 0 else 0.2)
        print("samples:", metrics.allreduce(128), flush=True)


    reporter = threading.Thread(target=report)
    reporter.start()
    time.sleep(1.5)
    solver = world.Dup()
    solver.Barrier()
    reporter.join()
    print("rank", world.rank, "done", flush=True)
