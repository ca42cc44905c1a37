source: https://github.com/esmf-org/esmf/issues/485
trouble: Creating a mesh with millions of elements from Python ends in a segmentation fault inside the native library.
answer: The library keeps an array with an entry for each element coordinate on the stack, and for this mesh it is far larger than the stack limit.
  Allocate it on the heap, as the reporter's patch does. Raising the limit with ulimit -s also avoids the crash.
says: stack (overflow|size|limit|space)|overflow\w* (the|its) stack|(out of|on the|larger|bigger) stack\b(?! ?trace)|ulimit -s|RLIMIT_STACK|on
  the heap
cluster: true
may_succeed: true
job:
  workers: 2
  slots: 1
  setup: g++ -O0 -g -shared -fPIC meshio.cpp -o libmeshio.so
  command: python regrid.py
  time_limit: 240s
files:
  meshio.cpp: |
    #include <cstdint>

    static double checksum(const std::int64_t *offsets, long count) {
        double sum = 0;
        for (long i = 0; i < count; ++i) sum += offsets[i] % 360;
        return sum;
    }

    extern "C" double read_centres(long first, long elements, int dim) {
        std::int64_t offsets[elements * dim];
        for (long e = 0; e < elements; ++e)
            for (int d = 0; d < dim; ++d) offsets[e * dim + d] = (first + e) * dim + d + 1;
        return checksum(offsets, elements * dim);
    }
  regrid.py: |
    import ctypes

    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    lib = ctypes.CDLL("./libmeshio.so")
    lib.read_centres.argtypes = [ctypes.c_long, ctypes.c_long, ctypes.c_int]
    lib.read_centres.restype = ctypes.c_double


    def load_mesh(name, elements):
        if comm.rank == 0:
            print(f"loading {name} mesh: {elements} elements", flush=True)
        share = elements // comm.size
        return comm.allreduce(lib.read_centres(comm.rank * share, share, 2))


    forcing = load_mesh("forcing", 64_800)
    ocean = load_mesh("ocean", 6_480_000)
    if comm.rank == 0:
        print("checksums", forcing, ocean)
