source: https://github.com/pytorch/pytorch/issues/25390
trouble: Four ranks were split into pairs, each calling new_group with only its own pair, and the groups failed to connect.
answer: Every process must call new_group for every group, with the same ranks and in the same order, even for groups that it is not in.
says: '(every|all|each) (rank|process).{0,80}(new_group|creat\w+ .{0,20}group)|new_group.{0,100}((every|all) (rank|process)|same (order|ranks|arguments|list)|differ)|(differ|same order).{0,60}new_group'
job: {workers: 2, slots: 2, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    from datetime import timedelta
    import time, torch, torch.distributed as dist
    dist.init_process_group("gloo", timeout=timedelta(seconds=30))
    me = dist.get_rank()
    print("joined", me, flush=True)
    for turn, pairs in enumerate([[[0, 1], [2, 3]], [[0, 2], [1, 3]], [[0, 3], [1, 2]]] * 2):
        mine = next(p for p in pairs if me in p)
        time.sleep(2 * mine.index(me))  # If one pair came wholly before the other, their keys would not collide.
        group = dist.new_group(mine, timeout=timedelta(seconds=15))
        weights = torch.ones(8)
        dist.all_reduce(weights, group=group)
        print("turn", turn, "averaged with", mine, flush=True)
    dist.barrier()
