source: https://github.com/huggingface/accelerate/issues/3010
trouble: A sharded checkpoint saved by several nodes could not be loaded, as its .metadata file was missing on all nodes but the first.
answer: Each node wrote to its own disk, and only rank 0 writes the metadata; keep the checkpoint on storage that all nodes share.
says: 'shared? (file ?system|storage|volume|disk|director|folder|path)|\bnfs\b|(not|isn.t|aren.t) shared|(own|local) (disk|file ?system|storage)|(only|exists) on (worker|node|rank|pod|the first)|(all|every) (nodes?|workers?|pods?).{0,20}(share|see|mount)'
needs: [accelerate]
job: {workers: 2, slots: 1, command: torchrun train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch, torch.distributed.checkpoint as dcp
    from accelerate import Accelerator
    # These are the calls that save_state and load_state make for a sharded state dict, whose plugin needs a GPU.
    accelerator = Accelerator(cpu=True)
    net = torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.Linear(8, 1))
    folder = "run/step-100/pytorch_model_fsdp_0"
    dcp.save({"model": net.state_dict()}, storage_writer=dcp.FileSystemWriter(folder))
    accelerator.wait_for_everyone()
    accelerator.print("saved; resuming")
    dcp.load({"model": net.state_dict()}, storage_reader=dcp.FileSystemReader(folder))
