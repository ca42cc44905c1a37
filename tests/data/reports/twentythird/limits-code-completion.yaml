source: https://github.com/meta-llama/codellama/issues/118
trouble: >-
  The example, started with torchrun, prints its first lines and is then killed with exit code -9 and no Python
  error.
answer: >-
  Loading the model takes more memory than the machine allows, so the kernel's OOM killer ends the process. Give it
  more memory, or load a smaller model. The excerpt stops before the answer, so this is inferred.
says: '\bOOM|out.of.memory|memory limit|more (memory|RAM)|(enough|exceed\w*) (\w+ )?(memory|RAM)'
cluster: true
job:
  workers: 1
  slots: 1
  memory: 1Gi
  command: torchrun complete.py --layers 24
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
    print("> initializing model parallel with size", dist.get_world_size(), flush=True)
    model = torch.nn.Sequential(*(torch.nn.Linear(4096, 4096) for _ in range(args.layers)))
    with torch.no_grad():
        print(model(torch.randn(1, 4096)).argmax().item())
    dist.destroy_process_group()
