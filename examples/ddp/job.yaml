name: ddp
image: mpilaunch-torch:1  # built from docker/torch.Dockerfile
workers: 2
slots: 2                  # with `gpus: 8` instead, each worker runs 8 ranks
code: .
command: python train.py --epochs 5
time_limit: 15m
