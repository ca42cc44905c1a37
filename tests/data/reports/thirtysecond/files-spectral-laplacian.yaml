source: https://github.com/feelpp/feelpp/issues/960
trouble: The solver runs by itself on the login node. Under mpirun it stops at once with "error while loading shared libraries".
answer: The program was linked against an FFT library that is installed on the login node (here the launcher pod) and not on the compute nodes. Install the library on every worker, or link against one that they all have.
says: '(librar|libsitefft)[^\n]{0,160}(only on|on the launcher|(each|every|all|both) (the )?(node|worker|pod)|(missing|absent) (on|from)|not (installed |present )?on)|(install|build|copy|put|add)[^.]{0,100}((each|every|all|both) (the )?(node|worker|pod)|the workers|\bimage\b|\bsetup\b)|shared (folder|volume|file ?system|storage)'
cluster: true
job: {workers: 2, slots: 2, on_launcher: true, command: bash run.sh, time_limit: 240s}
files:
  run.sh: |
    #!/bin/bash
    set -e
    prefix=/tmp/site
    mkdir -p $prefix/lib
    gcc -O2 -shared -fPIC sitefft.c -Wl,-soname,libsitefft.so.3 -o $prefix/lib/libsitefft.so.3 -lm
    ln -sf libsitefft.so.3 $prefix/lib/libsitefft.so
    mpicc -O2 laplacian.c -L$prefix/lib -Wl,-rpath,$prefix/lib -lsitefft -o /tmp/laplacian_2d
    /tmp/laplacian_2d --version
    for host in $(awk 'NF {print $1}' /etc/mpi/hostfile); do
      ssh "$host" 'cat > /tmp/laplacian_2d && chmod +x /tmp/laplacian_2d' < /tmp/laplacian_2d
    done
    mpirun --allow-run-as-root --hostfile /etc/mpi/hostfile -np 4 /tmp/laplacian_2d
  sitefft.c: |
    #include <math.h>

    double sine_mode(const double *f, int n, int k) {
        double sum = 0;
        for (int i = 0; i < n; i++) sum += f[i] * sin(M_PI * k * (i + 1) / (n + 1));
        return 2 * sum / (n + 1);
    }
  laplacian.c: |
    #include <mpi.h>
    #include <stdio.h>

    double sine_mode(const double *f, int n, int k);

    int main(int argc, char **argv) {
        if (argc > 1) {
            puts("laplacian_2d 1.4");
            return 0;
        }
        int rank, size;
        double f[256], part = 0, norm;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        for (int i = 0; i < 256; i++) f[i] = 1;
        for (int k = rank + 1; k <= 256; k += size) {
            double u = sine_mode(f, 256, k) / (k * k);
            part += u * u;
        }
        MPI_Reduce(&part, &norm, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
        if (rank == 0) printf("squared norm %g\n", norm);
        MPI_Finalize();
        return 0;
    }
