name: ring
image: mpilaunch-mpi:1  # built from docker/mpi.Dockerfile
workers: 2
slots: 2
code: .
setup: mpicc -O2 -o ring ring.c  # once on each worker, against the image's own MPI
command: ./ring
