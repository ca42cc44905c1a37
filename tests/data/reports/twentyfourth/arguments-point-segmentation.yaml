source: https://github.com/guochengqian/PointNeXt/issues/8
trouble: >-
  Training on several devices stops at once with a TypeError: main() takes 2 positional arguments but many more were
  given.
answer: >-
  mp.spawn unpacks args, and args=(cfg) is the config itself and not a tuple, so each key becomes an argument. Add
  the trailing comma: args=(cfg,).
says: 'comma\b|\(\w+, ?\)|(not|must be|needs|as|in) a (one.\w+ |1-)?tuple|unpack\w* .{0,40}(cfg|config|dict)'
cluster: true
job:
  workers: 1
  slots: 2
  command: "python main.py --cfg small.json"
  per_node: true
  time_limit: "240s"
files:
  small.json: |
    {"world_size": 2, "epochs": 2, "lr": 0.01, "classes": 13, "points": 256, "batch": 4, "seed": 1}
  main.py: |
    import argparse
    import json

    import torch
    import torch.distributed as dist
    import torch.multiprocessing as mp


    def main(index, cfg):
        dist.init_process_group("gloo", rank=index, world_size=cfg["world_size"])
        torch.manual_seed(cfg["seed"])
        net = torch.nn.parallel.DistributedDataParallel(torch.nn.Conv1d(3, cfg["classes"], 1))
        for _ in range(cfg["epochs"]):
            net(torch.randn(cfg["batch"], 3, cfg["points"])).mean().backward()


    if __name__ == "__main__":
        p = argparse.ArgumentParser()
        p.add_argument("--cfg")
        cfg = json.load(open(p.parse_args().cfg))
        mp.spawn(main, args=(cfg), nprocs=cfg["world_size"])
