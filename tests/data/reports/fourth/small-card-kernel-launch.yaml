source: https://github.com/kubeflow/trainer/issues/1158
trouble: A TensorFlow worker on a 2 GB card aborted with a non-OK status while it initialised the weights, even with a small batch.
answer: The GPU's memory is used up; let TensorFlow grow its memory on demand, shrink the model or use a larger card.
says: '(gpu|cuda|device|card).{0,25}\b(ran |is |was )?out of memory|out of (gpu|cuda|device) memory|(gpu|cuda|device|card)(.s)? memory|memory on the (gpu|card)|memory_growth|allow_growth|larger (gpu|card)'
replayed: true
job: {workers: 2, slots: 1, command: python rice.py, hang_timeout: 30s, time_limit: 150s}
files:
  rice.py: |
    import os, resource, sys, time
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    def log(text):
        print("2020-05-04 08:31:12.407715:", text, file=sys.stderr, flush=True)
    log("I tensorflow/stream_executor/platform/default/dso_loader.cc:44] Successfully opened dynamic library libcuda.so.1")
    log("I tensorflow/core/common_runtime/gpu/gpu_device.cc:1241] Created TensorFlow device (/job:worker/replica:0/task:%s/device:GPU:0 with 1664 MB memory) -> physical GPU (device: 0, name: GeForce GTX 1050, pci bus id: 0000:01:00.0, compute capability: 6.1)" % os.environ["RANK"])
    time.sleep(2 if os.environ["RANK"] == "1" else 140)
    log("F ./tensorflow/core/kernels/random_op_gpu.h:232] Non-OK-status: GpuLaunchKernel(FillPhiloxRandomKernelLaunch<Distribution>, num_blocks, block_size, 0, d.stream(), gen, data, size, dist) status: Internal: out of memory")
    os.abort()
