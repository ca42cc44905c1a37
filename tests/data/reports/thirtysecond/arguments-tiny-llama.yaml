source: https://github.com/huggingface/nanotron/issues/250
trouble: The example command fails on every rank with a ValueError that compares the processes needed for all replicas with
  the world size.
answer: torchrun starts twice as many processes as dp x tp x pp in the config file. Lower --nproc_per_node, or raise the parallel
  sizes until their product equals the process count. Inferred from the command and the error, whose two numbers are swapped.
says: (lower|reduce|change|set|match|use|fewer|adjust).{0,60}(nproc[_-]per[_-]node|slots|workers)|\b(dp|tp|pp)\b|parallel(ism)?
  (size|degree|setting|layout)|config.{0,100}(match|expects|asks|written for|\b2 (ranks|processes))|(start|launch|run)\w*
  (it )?(with )?(exactly |only )?(2|two) (ranks|processes)
cluster: true
job:
  workers: 2
  slots: 2
  per_node: true
  command: torchrun --nproc_per_node=2 run_train.py --config-file tiny_llama.json
  time_limit: 240s
files:
  tiny_llama.json: |
    {"parallelism": {"dp": 2, "tp": 1, "pp": 1}, "hidden_size": 16}
  run_train.py: |
    import argparse
    import json
    import math
    import os
    import torch
    import torch.distributed as dist

    cli = argparse.ArgumentParser()
    cli.add_argument("--config-file", required=True)
    with open(cli.parse_args().config_file) as f:
        grid = math.prod(json.load(f)["parallelism"].values())
    started = int(os.environ["WORLD_SIZE"])
    if grid != started:
        raise ValueError(f"The number of process requires to run all replicas ({started})",
                         f"must be equal to the world size ({grid}).")
    dist.init_process_group("gloo")

    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    opt = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(10):
        loss = model(torch.randn(8, 16)).square().mean()
        opt.zero_grad()
        loss.backward()
        opt.step()
    print(f"rank {dist.get_rank()} finished, loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
