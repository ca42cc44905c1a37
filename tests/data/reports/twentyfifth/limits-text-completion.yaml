source: https://github.com/meta-llama/llama/issues/603
trouble: >-
  The 7B model runs, but the 13B model with two processes dies while loading: one rank gets SIGTERM and the other
  has exit code -9.
answer: >-
  Each process holds its checkpoint and its model in RAM, and together they exceed the memory limit, so the kernel
  kills one; the SIGTERM is only torchrun stopping the other. Give the worker more memory or load a smaller model.
  The excerpt stops before the answer, so this is inferred.
says: 'out.of.memory|\bOOM|memory limit|more (memory|RAM)|(not enough|too little|too much) (memory|RAM)'
cluster: true
job:
  workers: 1
  slots: 2
  command: torchrun --nproc_per_node 2 complete.py --layers 13
  memory: 1Gi
  time_limit: 240s
files:
  complete.py: |
    import argparse

    import torch
    import torch.distributed as dist

    parser = argparse.ArgumentParser()
    parser.add_argument("--layers", type=int)
    args = parser.parse_args()
    dist.init_process_group("gloo")
    if dist.get_rank() == 0:
        print("> initializing model parallel with size", dist.get_world_size(), flush=True)
    checkpoint = {f"{i}.weight": torch.full((2560, 2560), 1e-4) for i in range(args.layers)}
    model = torch.nn.Sequential(*(torch.nn.Linear(2560, 2560, bias=False) for _ in range(args.layers)))
    model.load_state_dict(checkpoint)
    dist.barrier()
    with torch.no_grad():
        print("token", model(torch.ones(2560)).argmax().item())
    dist.destroy_process_group()
