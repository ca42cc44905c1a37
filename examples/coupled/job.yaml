name: coupled
image: mpilaunch-mpi:1  # built from docker/mpi.Dockerfile
code: .
one_world: true         # as `mpirun -n 4 python model.py 20 : -n 1 python model.py 10`
groups:
  air: {workers: 2, slots: 2, command: python model.py 20}
  sea: {command: python model.py 10}
