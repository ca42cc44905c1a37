source: https://github.com/deepspeedai/DeepSpeed/issues/4576
trouble: Training with the optimizer offloaded to the CPU failed at its start with an error building the cpu_adam extension.
answer: DeepSpeed compiles that extension on first use, and the machine's g++ is too old for PyTorch's headers; install a newer one, or prebuild the op.
says: '(compiler|gcc|g\+\+).{0,60}(\bold|newer|version|upgrade|c\+\+ ?1[47])|(\bold|newer|upgrade|recent|update).{0,30}(compiler|gcc|g\+\+)|need.{0,10}c\+\+ ?1[47]|DS_BUILD_(CPU_ADAM|OPS)|pre-?(build|compile)'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import sys, time
    site = "/opt/env/lib/python3.8/site-packages"
    print("""Using /home/ocr/.cache/torch_extensions/py38_cu117 as PyTorch extensions root...
    Emitting ninja build file /home/ocr/.cache/torch_extensions/py38_cu117/cpu_adam/build.ninja...
    Building extension module cpu_adam...
    Allowing ninja to set a default number of workers... (overridable by setting the environment variable MAX_JOBS=N)""", flush=True)
    time.sleep(2)
    line = f"c++ -MMD -MF cpu_adam.o.d -DTORCH_EXTENSION_NAME=cpu_adam -isystem {site}/torch/include -fPIC -O3 -std=c++14 -fopenmp -c {site}/deepspeed/ops/csrc/adam/cpu_adam.cpp -o cpu_adam.o"
    print(f"""[1/2] {line}
    FAILED: cpu_adam.o
    {line}
    In file included from {site}/torch/include/torch/extension.h:4:0,
                     from {site}/deepspeed/ops/csrc/adam/cpu_adam.cpp:7:
    {site}/torch/include/torch/csrc/api/include/torch/all.h:4:2: error: #error C++14 or later compatible compiler is required to use PyTorch.
    {site}/torch/include/c10/util/C++17.h:27:2: error: #error You need C++14 to compile PyTorch
     #error You need C++14 to compile PyTorch
      ^
    ninja: build stopped: subcommand failed.""", flush=True)
    sys.exit(f"""Traceback (most recent call last):
      File "{site}/torch/utils/cpp_extension.py", line 1900, in _run_ninja_build
        subprocess.run(
      File "/opt/env/lib/python3.8/subprocess.py", line 516, in run
        raise CalledProcessError(retcode, process.args,
    subprocess.CalledProcessError: Command '['ninja', '-v']' returned non-zero exit status 1.

    The above exception was the direct cause of the following exception:

    Traceback (most recent call last):
      File "/srv/ocr/train.py", line 73, in <module>
        engine, *_ = deepspeed.initialize(model=net, config=config)
      File "{site}/deepspeed/runtime/engine.py", line 1257, in _configure_basic_optimizer
        optimizer = DeepSpeedCPUAdam(model_parameters,
      File "{site}/deepspeed/ops/adam/cpu_adam.py", line 94, in __init__
        self.ds_opt_adam = CPUAdamBuilder().load()
      File "{site}/deepspeed/ops/op_builder/builder.py", line 489, in jit_load
        op_module = load(name=self.name,
      File "{site}/torch/utils/cpp_extension.py", line 1916, in _run_ninja_build
        raise RuntimeError(message) from e
    RuntimeError: Error building extension 'cpu_adam'
    Exception ignored in: <function DeepSpeedCPUAdam.__del__ at 0x7f52c81e4d30>
    Traceback (most recent call last):
      File "{site}/deepspeed/ops/adam/cpu_adam.py", line 102, in __del__
        self.ds_opt_adam.destroy_adam(self.opt_id)
    AttributeError: 'DeepSpeedCPUAdam' object has no attribute 'ds_opt_adam'""")
