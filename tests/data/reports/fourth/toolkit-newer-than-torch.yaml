source: https://github.com/deepspeedai/DeepSpeed/issues/1077
trouble: Creating DeepSpeed's CPU Adam optimizer failed, and the output ended with a missing attribute ds_opt_adam.
answer: The installed CUDA toolkit is not the version torch was built with, so the op cannot be compiled; make the two match.
says: '(cuda|toolkit|nvcc).{0,100}(not match|mismatch|differ|matching|same version)|(match|same|different).{0,40}(cuda|toolkit)|DS_SKIP_CUDA_CHECK'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import sys, time
    print("loading the model", flush=True)
    time.sleep(1)
    ops = "/opt/env/lib/python3.7/site-packages/deepspeed/ops"
    sys.exit(f"""Traceback (most recent call last):
      File "/srv/lm/train.py", line 52, in <module>
        opt = DeepSpeedCPUAdam(net.parameters(), lr=3e-4)
      File "{ops}/adam/cpu_adam.py", line 78, in __init__
        self.ds_opt_adam = CPUAdamBuilder().load()
      File "{ops}/op_builder/builder.py", line 215, in load
        return self.jit_load(verbose)
      File "{ops}/op_builder/builder.py", line 230, in jit_load
        assert_no_cuda_mismatch()
      File "{ops}/op_builder/builder.py", line 60, in assert_no_cuda_mismatch
    Exception: Installed CUDA version 11.0 does not match the version torch was compiled with 10.1, unable to compile cuda/cpp extensions without a matching cuda version.
    Exception ignored in: <function DeepSpeedCPUAdam.__del__ at 0x7f5be21c4830>
    Traceback (most recent call last):
      File "{ops}/adam/cpu_adam.py", line 91, in __del__
        self.ds_opt_adam.destroy_adam(self.opt_id)
    AttributeError: 'DeepSpeedCPUAdam' object has no attribute 'ds_opt_adam'""")
