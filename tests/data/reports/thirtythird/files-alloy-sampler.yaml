source: https://github.com/ArjunaCluster/ArjunaUsers/issues/230
trouble: A program that the user built on the head node runs there. In a job it exits at once with "error while loading shared libraries".
answer: The program links to a library that is installed on the head node and not on the compute nodes. Install or copy the library on every node
  (or put it in the image or on shared storage), or link it statically. Here the launcher pod is the head node, and a small library stands in
  for the system one.
says: not shared|n't shared|unshared|(nodes|pods|workers) (can )?(share|mount)|(no|not|n't|without) (\w+ ){0,3}shar(e|ed)\b(?! (object|librar))|shared (file ?system|storage|volume|folder|director|path|disk|mount)|(node|pod)-local|local
  to (each|one|a|that|its|the)|its own (disk|file ?system|folder|files|/dev/shm)|\bNFS\b|\bPVC\b|ReadWriteMany|(exists?|is|are|written|created|saved|present)
  only (on|in)|only (exists?|present|written|saved) (on|in)|(copy|write|build|create|install|put)\b.{0,50}\b(every|each|all( the)?) (node|pod|worker|host)|link\w*
  (it )?static|static(ally)? link|(librar|\.so\b).{0,80}(missing|absent|not (installed|present|there)|lack).{0,40}(worker|node|pod|image)|(worker|node|pod|image)s?
  (lacks?|do(es)? not have)|(install|add|copy|ship).{0,50}(librar|\.so\b)|librar.{0,100}(install|add) it
cluster: true
job:
  workers: 2
  slots: 1
  on_launcher: true
  command: bash build_and_run.sh
  time_limit: 240s
files:
  build_and_run.sh: |
    #!/bin/bash
    set -e
    prefix=/tmp/site
    mkdir -p $prefix/lib
    gcc -O2 -shared -fPIC -Wl,-soname,libelements.so.3 elements.c -o $prefix/lib/libelements.so.3
    mpicc -O2 sampler.c $prefix/lib/libelements.so.3 -Wl,-rpath,$prefix/lib -o /tmp/sampler
    /tmp/sampler --version

    for host in $(awk '{print $1}' /etc/mpi/hostfile); do
        ssh "$host" 'cat > /tmp/sampler && chmod +x /tmp/sampler' < /tmp/sampler
    done
    mpirun -np 2 --hostfile /etc/mpi/hostfile /tmp/sampler
  elements.c: |
    double element_mass(int z) { return z == 28 ? 58.693 : 63.546; }
  sampler.c: |
    #include <mpi.h>
    #include <stdio.h>
    #include <stdlib.h>

    double element_mass(int z);

    int main(int argc, char **argv) {
        if (argc > 1) {
            puts("sampler 1.4");
            return 0;
        }
        int rank, size;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        srand(rank + 1);
        double mass = 0, total = 0;
        for (int site = 0; site < 100000; site++) mass += element_mass(28 + rand() % 2);
        MPI_Reduce(&mass, &total, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
        if (rank == 0) printf("mean mass %.3f\n", total / (100000.0 * size));
        MPI_Finalize();
        return 0;
    }
