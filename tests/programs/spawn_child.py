import sys

from mpi4py import MPI

parent = MPI.Comm.Get_parent()
if sys.argv[1:] == ["child"]:
    parent.send("from the child", 0)
    parent.Disconnect()
else:
    child = MPI.COMM_SELF.Spawn(sys.executable, [__file__, "child"])
    print(child.recv())
    child.Disconnect()
