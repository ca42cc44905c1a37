# mpilaunch sweep -f job.yaml --over lr=0.001,0.01,0.1 --at-once 2
image: mpilaunch-torch:1  # built from docker/torch.Dockerfile
workers: 2
code: .
env: {PYTHONPATH: src}
command: python -m line
