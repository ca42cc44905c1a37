import torch
import toy

torch.distributed.init_process_group("gloo")
toy.train_with_ddp()
