# While this runs, `kubectl delete pod checkpoint-worker-1`: the job saves, restarts and resumes.
name: checkpoint
image: mpilaunch-torch:1
workers: 2
code: .
command: python train.py /shared/checkpoint.pt --pause 0.5
volumes:
  - pvc:shared:/shared  # a ReadWriteMany claim
log_dir: /shared/logs
recoveries: 10
grace: 1m
