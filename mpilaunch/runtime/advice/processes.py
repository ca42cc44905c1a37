"""Errors of processes, files and installations."""

OF_PROCESSES_AND_FILES = {
    r"re-initialize CUDA in forked|CUDA error: initialization error": (
        "CUDA does not survive a fork. Keep it out of the data set and out of the parent, or use the `spawn` start "
        "method."
    ),
    r"bootstrapping phase": 'Each spawned child runs the script again. Put its work under `if __name__ == "__main__"`.',
    r"[Cc]an(no|')t pickle|Can't get (local object|attribute)": (
        "What goes to another process is pickled, which lambdas, local functions and open handles cannot be. Define "
        "it at a module's top level, or create it in that process."
    ),
    r"daemonic processes are not allowed": "A pool's process may not have children. Use num_workers=0 in it.",
    r"items of ancdata|Too many open files": (
        "It ran out of file descriptors, of which each tensor from a data loader holds one. Raise `ulimit -n`, "
        "clone the tensors that you keep, or use the file_system sharing strategy."
    ),
    r"DataLoader worker .*(killed by signal|exited unexpectedly)": (
        "A loader's process died, for lack of memory or in the data set's code. num_workers=0 shows its own error."
    ),
    r"PytorchStreamReader failed|Ran out of input|pickle data was truncated|invalid load key|deserializing header": (
        "The file is incomplete or corrupt, as when ranks write it at once or read it too early. Let only rank 0 "
        "save it, and load it after a barrier."
    ),
    r"PytorchStreamWriter failed|unexpected pos \d+ vs": "torch.save could not write. Most often the disk is full.",
    r"FileExistsError|Directory not empty|[Uu]nable to lock file|database is locked": (
        "If ranks race for this path, let only rank 0 write and add a barrier, give each its own, or pass "
        "exist_ok=True."
    ),
    r"Permission denied|Read-only file system": (
        "Check the file's mode and the pod's `user`. Write under /tmp or on a volume, and point HOME and caches there."
    ),
    r"uid not found": "The image has no account for this user. Set the job's `user`, or the variable USER.",
    r"can't start new thread|pthread_create failed|[Tt]hread creation failed": (
        "It reached a limit on threads or processes. Lower OMP_NUM_THREADS and the number of data loader workers."
    ),
    r"\bMemoryError|bad_alloc|can't allocate memory|Cannot allocate memory|MPI_ERR_NO_MEM": (
        "It asked for more memory than it may have. Raise --memory, or hold less on each rank."
    ),
    r"undefined symbol|version `\w+_[\d.]+' not found|size changed, may indicate binary": (
        "It was built against another version of a library than it finds. Rebuild or reinstall it in this image, "
        "and check LD_LIBRARY_PATH."
    ),
    r"HTTPError|URLError|GatedRepoError|Max retries exceeded|couldn't connect to 'http": (
        "A download failed. Check its URL and token, and that pods may reach it. Fetch data once, to a volume, and "
        "not on every rank."
    ),
    r"Name or service not known|failure in name resolution|gai error": (
        "A host name does not resolve in this pod. Use MASTER_ADDR as it is given."
    ),
    r"double free|free\(\): invalid|malloc\(\): |corrupted (size|double)|stack smashing": (
        "Compiled code has damaged its memory, as by writing beyond a buffer. Check the counts that it passes, or "
        "run it under a sanitizer."
    ),
    r"error: (unrecognized arguments|the following arguments are required)": (
        "The script and its command line disagree. A launcher's options go before the script's name, and the "
        "script's after it."
    ),
    r"Cowardly refusing to serialize non-leaf": (
        "Detach a tensor before it goes to another process, and run no model in a loader's workers without no_grad."
    ),
    r"Parent directory .* does not exist": (
        "Create the folder first, on every worker that saves: each has its own files."
    ),
    r"Stale file handle|Device or resource busy: .*\.nfs|Text file busy": (
        "Another process changed or holds this file, as when ranks share a cache on a network volume. Give each "
        "worker its own, or let only one rank write."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "The image does not trust that server or proxy. Install its CA certificates, or set SSL_CERT_FILE."
    ),
    r"BdbQuit": "pdb has no terminal here. Call breakpoint(), to which `mpilaunch run` and `mpilaunch debug` attach.",
    r"EOF when reading a line|api_key not configured": (
        "It asked for input, and a job has no terminal. Give the answer or the token in an argument or a variable."
    ),
    r"invalid literal for int.*'tcp://": (
        "Kubernetes sets NAME_PORT to a URL for each Service, and the program reads that name. Set the variable "
        "yourself, or rename one."
    ),
    r"Exec format error|bad interpreter|\\r': (command not found|No such file)": (
        "The file cannot run here. A script needs a right #! line and Unix line ends, and a program must be built "
        "for the node's CPU."
    ),
    r"MKL_THREADING_LAYER=INTEL is incompatible|OMP: Error #15": (
        "Two OpenMP libraries clash. Set MKL_THREADING_LAYER=GNU, or install numpy and torch from one source."
    ),
    r"memory in static TLS block": "A library was loaded too late. Import its package first, or name it in LD_PRELOAD.",
    r"cannot import name '\w+' from .*-packages/|module '[\w.]+' has no attribute": (
        "The installed version is not the one that the caller was written for, or a file of yours has the package's "
        "name. Install versions that match."
    ),
    r"got an unexpected keyword argument": (
        "The caller and the function disagree. If either is a library's, install versions that match."
    ),
}
