source: https://github.com/pytorch/pytorch/issues/126008
trouble: >-
  A single process sets up Gloo for a language model demo and never gets past init_process_group. Other machines do
  the same.
answer: >-
  The script passes its device count (1) as the rank and a fixed world size of 8, but only one process runs. No
  process is rank 0, so nobody opens the store on localhost:12355 and the client waits for ever. Pass rank 0 and
  world size 1, or take both from RANK and WORLD_SIZE. The excerpt stops before the answer, so this is inferred.
says: '(no|none of the) (process|rank)\w*.{0,30}(is|as|has|with) rank.?0|rank.?0.{0,30}(never (start|ran|run)|does not exist|is missing)|world.?size\D{0,15}8\b.{0,120}(only|but|one process|1 (process|rank))|(hard.?cod|fixed|wrong).{0,25}(rank|world.?size)|(take|read|use|pass).{0,60}(from|\$|environ).{0,25}WORLD_SIZE'
cluster: true
job:
  workers: 1
  slots: 1
  command: python chat.py
  hang_timeout: 35s
  time_limit: 240s
files:
  chat.py: |
    import torch
    import torch.distributed as dist


    def build():
        cards = max(torch.cuda.device_count(), 1)
        if not dist.is_initialized():
            dist.init_process_group("gloo", init_method="tcp://localhost:12355", rank=cards, world_size=8)
        return torch.nn.Embedding(100, 32)


    print("building the model", flush=True)
    model = build()
    print(model(torch.tensor([3, 1, 4])).shape)
