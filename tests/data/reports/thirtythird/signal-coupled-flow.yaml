source: https://github.com/Crompulence/cpl-library/issues/17
trouble: The Python bindings of a coupling library work with MPICH but not with Open MPI, where the wrapper that creates the communicator breaks.
  Here the ranks die of a segmentation fault.
answer: The ctypes wrapper passes the communicator as a C int. That suits MPICH, but an Open MPI handle is a 64-bit pointer, so the library gets
  half of it and MPI dereferences a bad address. Pass the handle as c_void_p, or convert it with py2f and MPI_Comm_f2c. The thread gives this
  reason; the signal is inferred.
says: c_void_p|truncat\w+.{0,40}(pointer|handle)|(pointer|handle).{0,60}(truncat|32.bit|as an? (C )?int\b)|(bad|invalid|wrong|corrupt\w*|garbage)
  (MPI )?(communicator|handle)|argtypes|ctypes.{0,60}(type|signature|declar)|Comm_f2c|(written|built|made) for (MPICH|another MPI|a different
  MPI)
cluster: true
job:
  workers: 2
  slots: 2
  setup: mpicc -O1 -g -shared -fPIC coupler.c -o libcoupler.so
  command: python couple.py
  time_limit: 240s
files:
  coupler.c: |
    #include <mpi.h>

    static MPI_Comm realm_comm;

    int coupler_init(MPI_Comm world, int realm) {
        int rank, members;
        MPI_Comm_rank(world, &rank);
        MPI_Comm_split(world, realm, rank, &realm_comm);
        MPI_Comm_size(realm_comm, &members);
        return members;
    }
  coupler.py: |
    import ctypes

    from mpi4py import MPI

    CONTINUUM, MOLECULAR = 1, 2
    _lib = ctypes.CDLL("./libcoupler.so")
    _lib.coupler_init.argtypes = [ctypes.c_int, ctypes.c_int]


    def init(comm, realm):
        handle = ctypes.c_int.from_address(MPI._addressof(comm))
        return _lib.coupler_init(handle, realm)
  couple.py: |
    from mpi4py import MPI

    import coupler

    world = MPI.COMM_WORLD
    realm = coupler.CONTINUUM if world.rank < world.size // 2 else coupler.MOLECULAR
    print(f"rank {world.rank} joins realm {realm}", flush=True)
    members = coupler.init(world, realm)
    print(f"realm {realm} has {members} ranks; mean stress {world.allreduce(0.1 * realm) / world.size:.3f}")
