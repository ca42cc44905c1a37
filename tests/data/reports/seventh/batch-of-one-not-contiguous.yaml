source: https://github.com/mpi4py/mpi4py/issues/274
trouble: >-
  After an upgrade of torch, broadcasting a contiguous tensor whose first dimension is 1 failed as not contiguous.
answer: >-
  torch 1.13 exports a stride of 1 for dimensions of size 1, which the old mpi4py's check rejects. Upgrade mpi4py,
  or pass the tensor flattened or as a NumPy array.
says: (upgrad|updat|downgrad)\w*\W+(\w+\W+){0,3}mpi4py|(newer|later|recent|latest|another)\W+(\w+\W+){0,2}mpi4py|downgrad\w*
  (py)?torch|stride|\.numpy\(|as a numpy|flatten|squeeze|(view|reshape)\(-1
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python share.py
  time_limit: 150s
files:
  share.py: |
    import torch

    from old_mpi4py import world

    for batch in (4, 2, 1):
        images = torch.zeros(batch, 3, 5).contiguous()
        world.Bcast(images)
        print("shared a batch of", batch, flush=True)
  old_mpi4py.py: |
    """Stands in for mpi4py 3.1.3."""
    from mpi4py import MPI


    def getbuffer(tensor):
        try:
            raise TypeError("a bytes-like object is required, not 'Tensor'")
        except TypeError:
            if len(tensor) == 1:
                raise BufferError("dlpack: buffer is not contiguous")
        return tensor


    class Comm:
        def Bcast(self, tensor):
            MPI.COMM_WORLD.Bcast(getbuffer(tensor))


    world = Comm()
