"""The shell, mpirun and ssh that people call on a bastion."""
