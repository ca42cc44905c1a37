source: https://github.com/ESMCI/cime/issues/3247
trouble: After a change that reads flux settings, a coupled model aborts at start-up in MPI_Bcast with an invalid communicator, on some layouts only.
answer: Ranks outside the coupler hold MPI_COMM_NULL for its communicator and still broadcast on it. Call the broadcast only on the ranks that belong to that communicator.
says: 'COMM_NULL|null communicator|communicator[^.]{0,60}\bnull\b|not (a )?(member|part) of|(do|does)(n.t| not) belong|left out of|MPI_UNDEFINED'
cluster: true
job: {workers: 2, slots: 2, setup: mpicc -O1 -g driver.c -o driver, command: ./driver, time_limit: 240s}
files:
  flux.in: |
    0.06 0.07
  driver.c: |
    #include <mpi.h>
    #include <stdio.h>

    static MPI_Comm component(int first, int last) {
        int rank;
        MPI_Comm comm;
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_split(MPI_COMM_WORLD, rank >= first && rank <= last ? 0 : MPI_UNDEFINED, rank, &comm);
        return comm;
    }

    static void read_flux_settings(double albedo[2], int is_root, MPI_Comm comm) {
        if (is_root) {
            FILE *in = fopen("flux.in", "r");
            if (!in || fscanf(in, "%lf %lf", albedo, albedo + 1) != 2) MPI_Abort(MPI_COMM_WORLD, 2);
            fclose(in);
        }
        MPI_Bcast(albedo, 2, MPI_DOUBLE, 0, comm);
    }

    int main(int argc, char **argv) {
        int rank;
        double albedo[2] = {0, 0};
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm coupler = component(0, 2), ocean = component(3, 3);
        if (ocean != MPI_COMM_NULL) puts("ocean: initialized");
        fflush(stdout);
        read_flux_settings(albedo, rank == 0, coupler);
        for (int day = 1; day <= 9; day++) {
            double absorbed = 340 * (1 - albedo[0]), sum;
            MPI_Allreduce(&absorbed, &sum, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
            if (rank == 0) printf("day %d: %.1f\n", day, sum);
        }
        MPI_Finalize();
        return 0;
    }
