# export RAY_AUTH_TOKEN=$(openssl rand -hex 32); mpilaunch run -f job.yaml
name: ray
image: my-team/ray:1  # any image with Python and `pip install ray`
code: .
per_node: true        # Ray starts its own processes
env: {RAY_AUTH_MODE: token}
secret_env: RAY_AUTH_TOKEN
groups:
  head:
    cpus: 2
    # The driver's exit ends the job.
    command: ray start --head --port=6379 --num-cpus=0 --disable-usage-stats && python driver.py
  nodes:
    workers: 2
    cpus: 2           # add `gpus: 8` here
    service: true
    command: ray start --address=$MPILAUNCH_ADDRS_HEAD:6379 --num-cpus=2 --block
