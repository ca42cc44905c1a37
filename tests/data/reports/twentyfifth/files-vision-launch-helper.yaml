source: https://github.com/facebookresearch/mobile-vision/pull/157
trouble: >-
  A launch helper works on one machine. With two machines, the processes wait for ever in init_process_group.
answer: >-
  The helper's default dist_url is a file:// path under /tmp, and /tmp is not shared, so each machine waits on its
  own file. Use a tcp:// or env:// address that all machines reach, or a file on a shared file system. The excerpt
  gives the cause; the hang is inferred.
says: 'shared (file ?system|storage|volume|disk|folder|director|mount|path)|(not|n''t|never) shared?\b|share no|\bNFS\b|ReadWriteMany|(own|local|separate) (disk|file ?system)|only (exists )?on (worker|node|pod|rank|the first)|(file://|FileStore|file store).{0,200}(tcp://|env://|(one|single) (machine|node|worker)|own (file|copy|/tmp))'
cluster: true
job:
  workers: 2
  slots: 1
  command: python main.py
  per_node: true
  hang_timeout: 35s
  time_limit: 240s
files:
  main.py: |
    import os
    import tempfile

    import torch
    import torch.distributed as dist
    import torch.multiprocessing as mp


    def work(local, machine, machines, per_machine, url):
        dist.init_process_group("gloo", init_method=url, rank=machine * per_machine + local,
                                world_size=machines * per_machine)
        total = torch.ones(1)
        dist.all_reduce(total)
        print("total", total.item())
        dist.destroy_process_group()


    def launch(machine, machines, per_machine, url=None):
        url = url or f"file://{tempfile.gettempdir()}/vision_dist_{os.getuid()}"
        mp.spawn(work, args=(machine, machines, per_machine, url), nprocs=per_machine)


    if __name__ == "__main__":
        launch(*(int(os.environ[name]) for name in ("NODE_RANK", "NNODES", "NPROC_PER_NODE")))
