source: https://github.com/boostorg/process/issues/527
trouble: A C++ program built with a recent compiler dies with an illegal instruction when a launch hook runs.
answer: A hook wrapper declares a return value and has no return statement, so the compiler puts a trap instruction at its end. Add the return. The CPU and its instruction set are not at fault. The original is not an MPI program; the build flags here make older g++ versions trap as new ones do.
says: 'missing return|(no|without( a)?|lacks( a)?) return|return statement|(falls?|runs?|flows?) off the end|return-type|undefined behaviou?r|\btrap\b|\bud2\b|unreachable'
cluster: true
job: {workers: 2, slots: 1, setup: make, command: ./farm, time_limit: 240s}
files:
  Makefile: "farm: farm.cpp hooks.hpp\n\tmpicxx -O0 -g -w -fsanitize=return -fsanitize-undefined-trap-on-error $< -o $@\n"
  hooks.hpp: |
    #pragma once

    template <class Hook>
    auto notify_started(Hook &hook, int task) -> decltype(hook.started(task)) {
        hook.started(task);
    }
  farm.cpp: |
    #include <mpi.h>

    #include <cstdio>
    #include <cstdlib>

    #include "hooks.hpp"

    struct Journal {
        int entries = 0;
        int started(int task) {
            std::printf("task %d started\n", task);
            std::fflush(stdout);
            return ++entries;
        }
    };

    int main(int argc, char **argv) {
        int rank, size, total;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        Journal journal;
        for (int task = rank; task < 8; task += size) {
            FILE *child = popen("true", "r");
            if (!child) MPI_Abort(MPI_COMM_WORLD, 1);
            notify_started(journal, task);
            pclose(child);
        }
        MPI_Reduce(&journal.entries, &total, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
        if (rank == 0) std::printf("%d tasks done\n", total);
        MPI_Finalize();
    }
