source: https://github.com/NVIDIA/Megatron-LM/pull/298
trouble: Pretraining works on one node. On two, the second node's ranks stop with "cannot import name 'helpers'" although the log says the helpers were compiled.
answer: Only global rank 0 compiles the C extension, and the nodes share no folder, so the second node has no built module. Compile on local rank 0 of every node, build it in setup or the image, or share the folder.
says: 'only (on |by |in )?(the )?(global )?(rank 0|first (node|worker|pod)|worker.0)|(rank|worker|node).0 (alone|only)|local.rank|(build|built|compil)\w*[^.]{0,80}(each|every|all|both) (the )?(node|worker|pod)|shared (folder|volume|file ?system|storage|director)|(not|n.t|no \w+ is) shared?\b|share no'
cluster: true
job: {workers: 2, slots: 2, per_node: true, command: bash pretrain.sh, time_limit: 240s}
files:
  pretrain.sh: |
    #!/bin/bash
    set -e
    export OMP_NUM_THREADS=1
    torchrun pretrain.py
  corpus/__init__.py: |
    """Data loading for pretraining."""
  corpus/helpers.c: |
    #include <Python.h>

    static PyObject *pick_source(PyObject *self, PyObject *args) {
        long sample, sources;
        if (!PyArg_ParseTuple(args, "ll", &sample, &sources)) return NULL;
        return PyLong_FromLong(sample * 7 % sources);
    }

    static PyMethodDef methods[] = {{"pick_source", pick_source, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};
    static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "helpers", NULL, -1, methods};

    PyMODINIT_FUNC PyInit_helpers(void) { return PyModule_Create(&module); }
  pretrain.py: |
    import importlib
    import subprocess
    import sysconfig

    import torch
    import torch.distributed as dist


    def build_extensions():
        if dist.get_rank() == 0:
            print("building the dataset helpers", flush=True)
            include = sysconfig.get_paths()["include"]
            subprocess.check_call(["gcc", "-O2", "-shared", "-fPIC", f"-I{include}", "corpus/helpers.c", "-o", "corpus/helpers.so"])
            print("dataset helpers built", flush=True)
        dist.barrier()
        importlib.invalidate_caches()


    def blend(samples, sources):
        from corpus import helpers

        return [helpers.pick_source(i, sources) for i in range(samples)]


    dist.init_process_group("gloo")
    build_extensions()
    order = blend(40, 3)
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(32, 32))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
    for source in order:
        optimizer.zero_grad()
        model(torch.randn(8, 32) + source).square().mean().backward()
        optimizer.step()
    dist.destroy_process_group()
