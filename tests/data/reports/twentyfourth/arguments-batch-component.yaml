source: https://github.com/meta-pytorch/torchx/pull/759
trouble: >-
  After a driver began adding --node_rank to the torchrun command it builds, jobs stop with invalid int value:
  '$AWS_BATCH_JOB_NODE_INDEX'.
answer: >-
  The variable is never expanded by the shell, because the driver quotes it, so torchrun gets its literal name.
  Leave that word unquoted or pass the number itself. The thread only reverts the change, so the quoting is
  inferred.
says: '(not|never|n''t) (been |being |get )?(expand|substitut|interpolat)|unexpanded|no shell|literal|single.quot|unquoted|quotes (it|the)|shlex'
cluster: true
job:
  workers: 2
  slots: 1
  command: "python submit.py"
  per_node: true
  time_limit: "240s"
files:
  submit.py: |
    import os
    import shlex
    import subprocess
    import sys

    env = dict(os.environ, AWS_BATCH_JOB_NODE_INDEX=os.environ["NODE_RANK"])
    words = ["torchrun", "--nnodes", "2", "--nproc_per_node", "1", "--node_rank", "$AWS_BATCH_JOB_NODE_INDEX",
             "--master_addr", env["MASTER_ADDR"], "--master_port", env["MASTER_PORT"], "trainer.py"]
    sys.exit(subprocess.call(["bash", "-c", shlex.join(words)], env=env))
  trainer.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    one = torch.ones(1)
    dist.all_reduce(one)
    print("ranks:", int(one))
