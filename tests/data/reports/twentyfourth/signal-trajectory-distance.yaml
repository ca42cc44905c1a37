source: https://github.com/mdtraj/mdtraj/issues/438
trouble: >-
  Computing the RMSD of a trajectory that joblib had loaded with mmap_mode="r" killed Python with a segmentation
  fault and no traceback.
answer: >-
  The compiled routine centres the coordinates in place, so it writes to a read-only memory map. Copy the array
  first, or map it with mode "c" or "r+". The excerpt stops before the answer, which is inferred.
says: 'read.?only|not writ(e)?able|mmap_mode|(invalid|bad|illegal) (memory )?(write|access).{0,160}(centre|librmsd)|(centre|librmsd).{0,160}(invalid|bad|illegal) (memory )?(write|access)'
missed: crashed
cluster: true
job:
  workers: 1
  slots: 1
  setup: mpicc -g -O1 -shared -fPIC -o librmsd.so rmsd.c
  command: python analyse.py
  time_limit: 240s
files:
  rmsd.c: |
    void centre(float *x, long n)
    {
        double mean = 0;
        for (long i = 0; i < n; i++) mean += x[i] / n;
        for (long i = 0; i < n; i++) x[i] -= mean;
    }
  analyse.py: |
    import ctypes

    import joblib
    import numpy as np

    lib = ctypes.CDLL("./librmsd.so")


    def rmsd(frames, reference):
        for frame in frames:
            lib.centre(ctypes.c_void_p(frame.ctypes.data), ctypes.c_long(frame.size))
        return np.sqrt(((frames - frames[reference]) ** 2).mean(axis=(1, 2)))


    joblib.dump(np.random.rand(200, 22, 3).astype("float32"), "frames.pkl")
    frames = joblib.load("frames.pkl", mmap_mode="r")
    print(f"{len(frames)} frames", flush=True)
    print(rmsd(frames, 0)[:5])
