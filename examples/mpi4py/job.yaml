name: pi
image: mpilaunch-mpi:1  # built from docker/mpi.Dockerfile
workers: 2
slots: 2
code: .
command: python pi.py
