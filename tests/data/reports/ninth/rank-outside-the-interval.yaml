source: https://github.com/Lightning-AI/pytorch-lightning/issues/17436
trouble: Training with the FSDP strategy ran on one node. On several, every node but the first raised that its rank was
  outside an interval. The DDP strategy had no such trouble.
answer: Lightning 2.0.0 does not pass the Trainer's num_nodes on to the FSDP strategy, so the sampler is told of one node's
  processes only. Set num_nodes on the strategy, or upgrade Lightning.
says: num_nodes|num_replicas.{0,80}(world.?size|smaller|fewer|too (small|low))|sampler.{0,80}(fewer|one node|world.?size|number
  of (nodes|ranks|replicas|processes))|(upgrad|updat|downgrad|\bpin|roll\w* back)\w*\W+(\w+\W+){0,3}lightning|(newer|later|older|earlier|recent|latest|another|different)\W+(\w+\W+){0,3}lightning|(bug|regression|defect)
  (in|of) (\w+\W+){0,3}lightning|lightning\W+([\w.]+\W+){0,4}(bug|regression|too old)|lightning.{0,80}(newer|later|older|earlier|another|different)
  (version|release)
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  train.py: |
    import pytorch_lightning as pl
    import torch
    from pytorch_lightning.strategies.fsdp import FSDPStrategy

    trainer = pl.Trainer(strategy=FSDPStrategy(), devices=1, num_nodes=2)
    trainer.fit(torch.nn.Linear(4, 1), torch.utils.data.DataLoader(torch.randn(32, 4), batch_size=4))
  site-packages/pytorch_lightning/__init__.py: |
    from .trainer.trainer import Trainer

    __version__ = "2.0.0"
  site-packages/pytorch_lightning/strategies/fsdp.py: |
    import os

    import torch.distributed as dist


    class FSDPStrategy:
        num_nodes = 1

        def setup_environment(self):
            rank, size = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
            print(f"Initializing distributed: GLOBAL_RANK: {rank}, MEMBER: {rank + 1}/{size}", flush=True)
            dist.init_process_group("gloo")
            dist.barrier()
            if rank == 0:
                print(f"All distributed processes registered. Starting with {size} processes", flush=True)

        @property
        def distributed_sampler_kwargs(self):
            return {"num_replicas": self.num_nodes * self.num_processes, "rank": dist.get_rank()}
  site-packages/pytorch_lightning/trainer/trainer.py: |
    from ..loops.fit_loop import _FitLoop


    class Trainer:
        def __init__(self, strategy, devices, num_nodes):
            self.strategy = strategy
            strategy.num_processes = devices
            strategy._num_nodes = num_nodes
            self.fit_loop = _FitLoop(self)

        def fit(self, model, train_dataloaders):
            self.model, self.source = model, train_dataloaders
            self._run()

        def _run(self):
            self.strategy.setup_environment()
            self._run_stage()

        def _run_stage(self):
            self.fit_loop.run()
  site-packages/pytorch_lightning/loops/fit_loop.py: |
    import torch.distributed as dist

    from ..trainer.connectors.data_connector import _process_dataloader


    class _FitLoop:
        def __init__(self, trainer):
            self.trainer = trainer

        def setup_data(self):
            self.loader = _process_dataloader(self.trainer, self.trainer.source)

        def run(self):
            self.setup_data()
            dist.barrier()
            for batch in self.loader:
                self.trainer.model(batch).mean().backward()
  site-packages/pytorch_lightning/trainer/connectors/data_connector.py: |
    from torch.utils.data import DataLoader, DistributedSampler


    def _get_distributed_sampler(dataloader, **kwargs):
        return DistributedSampler(dataloader.dataset, **kwargs)


    def _process_dataloader(trainer, dataloader):
        sampler = _get_distributed_sampler(dataloader, **trainer.strategy.distributed_sampler_kwargs)
        return DataLoader(dataloader.dataset, batch_size=dataloader.batch_size, sampler=sampler)
  site-packages/pytorch_lightning-2.0.0.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: pytorch-lightning
    Version: 2.0.0
