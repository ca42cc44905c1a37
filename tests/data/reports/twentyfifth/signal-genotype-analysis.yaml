source: https://github.com/mkerin/LEMMA/issues/5
trouble: >-
  A genetics program under mpirun reads its input tables and then dies with signal 8, Floating point exception.
answer: >-
  The program divides an integer by zero just after reading its input. Find the line from the backtrace, guard the
  divisor and check the input that made it zero. The signal code is in the report; that the divisor is a count of
  usable samples is inferred.
says: '(divi\w+|modulo|remainder) (\w+ ){0,3}by (zero|0)|divisor|zero denominator'
cluster: true
job:
  workers: 1
  slots: 1
  command: mpirun -n 1 ./assoc pheno.txt
  on_launcher: true
  setup: mpicc -g -O0 -o assoc assoc.c
  time_limit: 240s
files:
  pheno.txt: |
    height
    NA
    NA
    NA
    NA
  assoc.c: |
    #include <mpi.h>
    #include <stdio.h>
    #include <string.h>

    int main(int argc, char **argv) {
        char cell[64];
        int rows = 0, kept = 0;
        MPI_Init(&argc, &argv);
        FILE *table = fopen(argv[1], "r");
        if (!table || fscanf(table, "%63s", cell) != 1) MPI_Abort(MPI_COMM_WORLD, 1);
        while (fscanf(table, "%63s", cell) == 1) {
            rows++;
            kept += strcmp(cell, "NA") != 0;
        }
        printf("read %d rows from %s\n", rows, argv[1]);
        fflush(stdout);
        printf("%d variants per block\n", 1048576 / kept);
        MPI_Finalize();
        return 0;
    }
