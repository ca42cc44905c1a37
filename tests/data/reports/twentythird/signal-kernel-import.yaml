source: https://github.com/pytorch/pytorch/issues/37577
trouble: >-
  Python dies with SIGILL as soon as it imports the library, in an initializer of the native code.
answer: >-
  The native library runs vector instructions at load time that this CPU does not support (AVX in the report, FMA4
  here). Use a build for this CPU, or run on a CPU that has them.
says: '(CPU|processor).{0,60}(not support|n''t support|lacks?|not have|n''t have)|(built|compiled|build) for (a |an |this |the )?(newer|different|another|other|older)? ?(CPU|processor)|unsupported (CPU )?instruction|instruction set|-march|\bAVX|FMA4'
cluster: true
job:
  workers: 2
  slots: 1
  setup: sh build.sh
  command: python train.py
  time_limit: 240s
files:
  build.sh: |
    mpicc -O2 -mfma4 -shared -fPIC -o libops.so ops.c
  ops.c: |
    volatile double gain = 1.5, offset = 0.25;
    static double factor;

    __attribute__((constructor)) static void prepare(void) { factor = __builtin_fma(gain, gain, offset); }

    double scale(double x) { return x * factor; }
  ops.py: |
    import ctypes
    from pathlib import Path

    scale = ctypes.CDLL(str(Path(__file__).resolve().with_name("libops.so"))).scale
    scale.argtypes = [ctypes.c_double]
    scale.restype = ctypes.c_double
  train.py: |
    import ops

    print(sum(ops.scale(i) for i in range(10)))
