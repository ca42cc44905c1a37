source: https://github.com/open-mpi/ompi/issues/12503
trouble: A molecular dynamics job ended at once, and its user saw only Open MPI's notice that rank 0 had invoked MPI_ABORT.
answer: The program itself aborted over a keyword in its input file, as its own output says (the same user's report to CP2K shows it); correct the input.
says: 'unknown keyword|input file|(program|application|code)(.s)? (itself|own)|(program|application|your code).{0,30}(called|chose|asked).{0,20}abort|(printed|wrote|output|lines?).{0,40}(before|above).{0,40}(abort|reason|why)|(reason|why).{0,60}(output|printed|log)'
mpi: true
job: {workers: 2, slots: 1, command: python md.py water.inp, hang_timeout: 30s, time_limit: 150s}
files:
  water.inp: |
    GLOBAL
      PROJECT water
    &END GLOBAL
  md.py: |
    import sys
    from mpi4py import MPI
    world = MPI.COMM_WORLD
    if world.rank == 0:
        print(f" GLOBAL| Total number of message passing processes {world.size:>27}")
        word = open(sys.argv[1]).read().split()[0]
        if not word.startswith("&"):
            rows = [("  ___", ""), (" /   \\", ""), ("[ABORT]", ""), (" \\___/", f"found an unknown keyword {word} in section __ROOT__"),
                    ("   |", ""), (" O/|", ""), ("/| |", ""), ("/ \\", "input/input_parsing.F:246".rjust(67))]
            print("\n " + "*" * 79)
            for art, text in rows:
                print(f" * {art:<8}{text:^67} *")
            print(" " + "*" * 79 + "\n\n ===== Routine Calling Stack =====\n\n            2 section_vals_parse\n            1 read_input", flush=True)
            world.Abort(1)
    world.Barrier()
