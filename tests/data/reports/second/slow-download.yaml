source: https://github.com/huggingface/accelerate/issues/1359
trouble: The main process fetched a data set while the others waited in wait_for_everyone, and they crashed before it had finished.
answer: The fetch took longer than the process group's timeout; raise it with InitProcessGroupKwargs.
says: '(rais|increas|longer|larger|extend|higher)\w*.{0,50}time.?out|time.?out.{0,40}(too (short|low|small)|longer|rais|increas)|InitProcessGroupKwargs|timeout=|rank 0.{0,80}(still|busy|slow|\blate\b|longer|fetch_corpus|sleep|never (reached|arrived|came)|not (reach|arriv))'
needs: [accelerate]
job: {workers: 1, slots: 2, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import datetime, time
    from accelerate import Accelerator, InitProcessGroupKwargs

    def fetch_corpus():
        for shard in range(15):
            print("fetching shard", shard, flush=True)
            time.sleep(3)

    short = InitProcessGroupKwargs(backend="gloo", timeout=datetime.timedelta(seconds=10))  # stands for the default 30 minutes
    accelerator = Accelerator(cpu=True, kwargs_handlers=[short])
    if accelerator.is_local_main_process:
        fetch_corpus()
    accelerator.wait_for_everyone()
    print("training", flush=True)
