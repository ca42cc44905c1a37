name: distil
image: mpilaunch-torch:1  # built from docker/torch.Dockerfile
code: .
groups:
  teachers: {workers: 2, service: true, command: python serve.py}
  trainer: {workers: 2, command: python train.py --servers $MPILAUNCH_ADDRS_TEACHERS}
