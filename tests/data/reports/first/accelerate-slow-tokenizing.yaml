source: https://github.com/huggingface/accelerate/issues/2528
trouble: While the main process tokenized a large data set, another process timed out and ended the job.
answer: The others wait at a barrier for longer than the process group's timeout; raise it with InitProcessGroupKwargs.
says: 'InitProcessGroupKwargs|ddp_timeout|(raise|increase|longer|larger|higher|extend|lengthen).{0,50}time.?out|timeout ?=|rank 0.{0,40}(slow|busy|still (work|run|comput))|(tokeni[sz]|preprocess|prepare)\w*.{0,40}(before|ahead|offline|advance)'
needs: [accelerate]
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import time
    from datetime import timedelta
    from accelerate import Accelerator, InitProcessGroupKwargs

    def tokenize(shards):
        for shard in range(shards):
            time.sleep(2)
            print(f"Running tokenizer on dataset: {shard + 1}/{shards}", flush=True)

    limit = InitProcessGroupKwargs(backend="gloo", timeout=timedelta(seconds=15))  # stands for 30 minutes
    accelerator = Accelerator(cpu=True, kwargs_handlers=[limit])
    with accelerator.main_process_first():
        tokenize(30 if accelerator.is_main_process else 0)  # the others find the cache
    print("training")
