source: https://github.com/hpc/ior/pull/6
trouble: An I/O benchmark fails in MPI_File_open when it is asked for a read-only test through MPI-IO, although the files exist.
answer: The create flag is on by default and is carried into the read test, so the file is opened with MPI_MODE_RDONLY together with MPI_MODE_CREATE.
  MPI forbids that combination (MPI_ERR_AMODE). Clear the create and exclusive flags for reading.
says: MODE_CREATE|MODE_RDONLY|read.?only.{0,60}creat|creat.{0,60}read.?only|(access|open|file) (mode|flags).{0,60}(invalid|not valid|conflict|contradict|combin|not
  allowed)|(invalid|conflicting|contradictory|incompatible|combination of) (\w+ ){0,2}(access mode|open mode|flags)
cluster: true
job:
  workers: 2
  slots: 1
  setup: mpicc -O1 -g iobench.c -o iobench && for r in 0 1; do head -c 4194304 /dev/zero > testfile.$r; done
  command: ./iobench -r
  time_limit: 240s
files:
  iobench.c: |
    #include <mpi.h>
    #include <stdio.h>
    #include <string.h>

    struct options { int reading, create, blocks; };
    static char block[1 << 20];

    static void check(int code, const char *what) {
        if (code == MPI_SUCCESS) return;
        char text[MPI_MAX_ERROR_STRING];
        int length;
        MPI_Error_string(code, text, &length);
        fprintf(stderr, "iobench: %s: %s\n", what, text);
        MPI_Abort(MPI_COMM_WORLD, 1);
    }

    int main(int argc, char **argv) {
        MPI_Init(&argc, &argv);
        int rank;
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        struct options opt = {.reading = 0, .create = 1, .blocks = 4};
        if (argc > 1 && strcmp(argv[1], "-r") == 0) opt.reading = 1;

        char name[64];
        snprintf(name, sizeof name, "testfile.%d", rank);
        int mode = opt.reading ? MPI_MODE_RDONLY : MPI_MODE_WRONLY;
        if (opt.create) mode |= MPI_MODE_CREATE;

        MPI_File file;
        double start = MPI_Wtime();
        check(MPI_File_open(MPI_COMM_SELF, name, mode, MPI_INFO_NULL, &file), "cannot open the test file");
        for (int i = 0; i < opt.blocks; i++) {
            if (opt.reading) check(MPI_File_read(file, block, (int)sizeof block, MPI_BYTE, MPI_STATUS_IGNORE), "read");
            else check(MPI_File_write(file, block, (int)sizeof block, MPI_BYTE, MPI_STATUS_IGNORE), "write");
        }
        MPI_File_close(&file);
        printf("rank %d: %.1f MiB/s\n", rank, opt.blocks / (MPI_Wtime() - start));
        MPI_Finalize();
        return 0;
    }
