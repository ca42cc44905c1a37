source: https://github.com/NVIDIA/nvalchemi-toolkit/pull/143
trouble: Domain-decomposed molecular dynamics at constant pressure hangs on several ranks. The ranks are at the same sequence number, some in
  an all-to-all and some in an all-reduce.
answer: The model's outputs come from a Python set of names, whose order differs between processes because of string hash randomization. One collective
  is issued for each output, so the ranks issue them in different orders. Iterate in sorted order. With gloo the mismatch shows as a hang or as
  an abort over a message size.
says: (different|mismatch\w*|unmatched|not the same) (\w+ ){0,2}(collective|MPI call)|collectives?.{0,40}(mismatch|do not match|don't match|differ|out
  of (step|order|sync))|same (\w+ ){0,3}(collective|MPI call)|(every|all|each) (the )?(rank|process)\w*.{0,40}(call|reach|enter|join|take part)|out
  of step|diverge|(skip\w*|never (call|reach|enter|join)\w*|(did|does) not (call|reach|enter|join)).{0,40}(all.?reduce|collective|barrier)|(same|different)
  order|sorted|PYTHONHASHSEED|(different|same|mismatch\w*) (tensor )?(size|shape)|(size|shape)s? (differ|mismatch|do not match)
cluster: true
may_succeed: true
job:
  workers: 2
  slots: 2
  per_node: true
  command: torchrun npt.py
  hang_timeout: 60s
  time_limit: 240s
files:
  npt.py: |
    import torch
    import torch.distributed as dist

    PER_SYSTEM = {"energy": (1,), "stress": (3, 3), "dipole": (3,)}
    PER_ATOM = {"forces": 3, "charges": 1}
    HALO = 8


    class Potential:
        supported = set(PER_SYSTEM) | set(PER_ATOM)

        def __init__(self, wanted):
            self.active = set(wanted) & self.supported

        def __call__(self, positions):
            out = dict.fromkeys(self.active)
            for name in out:
                if name in PER_SYSTEM:
                    out[name] = torch.full(PER_SYSTEM[name], positions.square().mean().item())
                else:
                    out[name] = -positions[:, :PER_ATOM[name]].contiguous()
            return out


    def consolidate(outputs):
        for name, value in outputs.items():
            if name in PER_SYSTEM:
                dist.all_reduce(value)
            else:
                ghosts = value[-HALO * dist.get_world_size():].clone()
                returned = torch.empty_like(ghosts)
                dist.all_to_all_single(returned, ghosts)
                value[:len(returned)] += returned


    dist.init_process_group("gloo")
    torch.manual_seed(dist.get_rank())
    positions = torch.randn(256, 3)
    model = Potential(["energy", "forces", "stress", "dipole", "charges"])
    if dist.get_rank() == 0:
        print(f"NPT run on {dist.get_world_size()} domains", flush=True)
    for step in range(40):
        result = model(positions)
        consolidate(result)
        positions += 1e-3 * result["forces"]
        if dist.get_rank() == 0:
            print(f"step {step} energy {result['energy'].item():.4f}", flush=True)
    dist.destroy_process_group()
