source: https://github.com/open-mpi/ompi/issues/6130
trouble: >-
  A manager could not spawn its helpers on the host that it ran on itself.
answer: >-
  The running ranks already filled every slot, and spawned processes need slots too. Leave some free, or allow
  oversubscription in a way that the spawned job inherits.
says: "oversubscri|(more|free|spare|extra|enough|no) slots?|slots?.{0,50}(taken|filled|full|in use|used|free)"
mpi: true
job:
  workers: 1
  slots: 2
  command: python manager.py
  hang_timeout: 12s
  time_limit: 150s
files:
  manager.py: |
    import sys

    from mpi4py import MPI

    print("manager", MPI.COMM_WORLD.rank, "starts helpers", flush=True)
    helpers = MPI.COMM_WORLD.Spawn(sys.executable, ["helper.py"], maxprocs=2)
    print(helpers.allgather(None))
    helpers.Disconnect()
  helper.py: |
    from mpi4py import MPI

    managers = MPI.Comm.Get_parent()
    managers.allgather(managers.rank ** 2)
    managers.Disconnect()
