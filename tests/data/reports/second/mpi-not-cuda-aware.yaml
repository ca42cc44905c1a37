source: https://github.com/mpi4py/mpi4py/issues/115
trouble: The user passed CuPy arrays to Allreduce and got a segmentation fault.
answer: The MPI library was not CUDA-aware, so it read GPU memory as host memory; use an Open MPI built with CUDA support, and turn that on.
says: '(cuda|gpu).aware|cuda.support|with.cuda|(gpu|device|cupy) (memory|buffer|array|pointer)|copy.{0,30}(host|cpu)'
mpi: true
replayed: true
job: {workers: 2, slots: 1, command: python total.py, hang_timeout: 30s, time_limit: 150s}
files:
  total.py: |
    import cupy
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    mine, total = cupy.zeros(16, dtype="f"), cupy.zeros(16, dtype="f")
    print("reducing", flush=True)
    world.Allreduce([mine, MPI.FLOAT], [total, MPI.FLOAT])
    print("done", flush=True)
  cupy.py: |
    """A stand-in: like device memory, these pages are mapped but the CPU may not touch them."""
    import ctypes, mmap

    def zeros(count, dtype):
        pages = mmap.mmap(-1, 4 * count)
        start = ctypes.addressof(ctypes.c_char.from_buffer(pages))
        ctypes.CDLL(None).mprotect(ctypes.c_void_p(start), ctypes.c_size_t(mmap.PAGESIZE), 0)
        return pages
