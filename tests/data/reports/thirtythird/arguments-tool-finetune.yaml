source: https://github.com/AILab-CVC/GPT4Tools/issues/18
trouble: 'A fine-tuning script with a Python Fire command line ends with "Could not consume arg: --local_rank".'
answer: torch.distributed.launch adds a local-rank option for which the script's function has no parameter. Launch with torchrun, which
  sets LOCAL_RANK in the environment, or accept the option. A small dispatcher stands in for Fire.
says: torchrun|use.env|(?-i:LOCAL_RANK)(?!\])|(launch\w*).{0,80}(adds|passes|appends|injects|inserts|gives).{0,80}local.rank|(add|accept|declare).{0,60}local.rank
cluster: true
job:
  workers: 2
  slots: 1
  per_node: true
  command: python -m torch.distributed.launch --nproc_per_node 1 finetune.py --base_model=tiny --epochs=2
  time_limit: 240s
files:
  dispatch.py: |
    import inspect
    import sys


    def call(function):
        known = inspect.signature(function).parameters
        values = {}
        for word in sys.argv[1:]:
            key, _, text = word.lstrip("-").partition("=")
            key = key.replace("-", "_")
            if key not in known:
                print(f"ERROR: Could not consume arg: {word}\nUsage: {sys.argv[0]} <flags>", file=sys.stderr)
                sys.exit(2)
            values[key] = type(known[key].default)(text)
        function(**values)
  finetune.py: |
    import dispatch


    def finetune(base_model="", epochs=1, learning_rate=3e-4):
        import torch
        import torch.distributed as dist

        dist.init_process_group("gloo")
        net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 16))
        opt = torch.optim.AdamW(net.parameters(), lr=learning_rate)
        for _ in range(epochs):
            opt.zero_grad()
            net(torch.randn(4, 16)).square().mean().backward()
            opt.step()
        dist.destroy_process_group()


    dispatch.call(finetune)
