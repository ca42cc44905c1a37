source: https://github.com/Lightning-AI/pytorch-lightning/issues/18803
trouble: DDP training on GPUs failed at the end of validation because no backend was associated with the CPU.
answer: A value logged with sync_dist was a CPU tensor, which NCCL cannot reduce; move it to the module's device, or add gloo for CPU tensors.
says: 'nccl.{0,80}(cpu|only.{0,20}(gpu|cuda))|cpu tensor|tensor.{0,30}on the cpu|mov\w+.{0,50}(gpu|cuda|device)|\.to\(.{0,12}device|\.cuda\(|cpu:gloo'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import os, sys, time
    rank = int(os.environ["RANK"])
    site = "/opt/env/lib/python3.10/site-packages"
    print(f"Initializing distributed: GLOBAL_RANK: {rank}, MEMBER: {rank + 1}/2", file=sys.stderr)
    if rank == 0:
        print("distributed_backend=nccl\nAll distributed processes registered. Starting with 2 processes", file=sys.stderr)
    print("LOCAL_RANK: 0 - CUDA_VISIBLE_DEVICES: [0]", file=sys.stderr, flush=True)
    time.sleep(2)
    sys.exit(f"""Traceback (most recent call last):
      File "/srv/mol/train.py", line 66, in <module>
        trainer.fit(model, data)
      File "{site}/lightning/pytorch/trainer/trainer.py", line 545, in fit
        call._call_and_handle_interrupt(
      File "{site}/lightning/pytorch/loops/evaluation_loop.py", line 336, in _on_evaluation_epoch_end
        trainer._logger_connector.on_epoch_end()
      File "{site}/lightning/pytorch/trainer/connectors/logger_connector/result.py", line 249, in compute
        value = self.meta.sync(self.value.clone())
      File "{site}/lightning/pytorch/strategies/ddp.py", line 332, in reduce
        return _sync_ddp_if_available(tensor, group, reduce_op=reduce_op)
      File "{site}/lightning/fabric/utilities/distributed.py", line 221, in _sync_ddp
        torch.distributed.all_reduce(result, op=op, group=group, async_op=False)
      File "{site}/torch/distributed/distributed_c10d.py", line 2050, in all_reduce
        work = group.allreduce([tensor], opts)
    RuntimeError: No backend type associated with device type cpu""")
