source: https://github.com/huggingface/accelerate/issues/314
trouble: The main process spent a long time indexing a large data file, and the waiting ranks died with a collective timeout.
answer: Nothing was broken, but one rank's work took longer than the process group's timeout; raise the timeout or do the work beforehand.
says: '(rais|increas|longer|larger|extend|higher)\w*.{0,40}time.?out|time.?out.{0,40}(too short|too low|rais|increas)|InitProcessGroupKwargs|rank 0.{0,80}(busy|slow|still (work|runn|comput|in )|build_index)'
needs: [accelerate]
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import hashlib, time
    from datetime import timedelta
    import torch.distributed as dist
    from accelerate import Accelerator
    def build_index():
        end = time.time() + 60
        while time.time() < end:
            hashlib.sha1(bytes(1 << 20)).digest()
            time.sleep(0.02)
    dist.init_process_group("gloo", timeout=timedelta(seconds=15))
    accelerator = Accelerator(cpu=True)
    if accelerator.is_main_process:
        build_index()
    accelerator.wait_for_everyone()
    print("training")
