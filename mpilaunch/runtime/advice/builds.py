"""Errors of the compiler, where an extension is built at run time."""

OF_BUILDS = {
    r"fatal error: (Python|pyconfig)\.h": (
        "An extension is compiled at run time, and the image lacks Python's headers. Install python3-dev, or "
        "prebuild it."
    ),
    r"Unsupported gpu architecture|Unknown CUDA arch": (
        "The CUDA toolkit or torch is older than this GPU. Use a newer image, or set TORCH_CUDA_ARCH_LIST to an "
        "architecture that it knows."
    ),
    r"cannot find -l(curand|cudart|cublas|cufile|cuda)\b|fatal error: (cu\w+|nccl|thrust/\S+|crt/\w+)\.h"
    r"|fatal error: nv/target|nvcc: (not found|No such file)": (
        "An extension is compiled at run time, and a part of the CUDA toolkit is missing. Use a devel image, or "
        "point CUDA_HOME, CPATH and LIBRARY_PATH at a whole toolkit."
    ),
    r"cannot find -laio|Unable to JIT load the async_io|fatal error: libaio\.h": (
        "Offloading to NVMe needs libaio. Install libaio-dev in the image."
    ),
    r"unsupported (GNU|clang) version|greater than the maximum required version by CUDA"
    r"|parameter packs not expanded with": (
        "The compiler is too new for this CUDA toolkit. Install an older gcc and g++ and name them in CC and CXX, or "
        "upgrade CUDA."
    ),
    r"too old version of GCC|unrecognized command.line option .-std=|C\+\+\d+ or later compatible compiler"
    r"|Value 'c\+\+\d+' is not defined for option|need C\+\+\d+ to compile": (
        "The compiler or nvcc is too old for this torch. Install a newer gcc and g++ and name them in CC and CXX, "
        "and use the CUDA toolkit of torch's version."
    ),
    r"(exec|execute) .cc1plus.|(c|g)\+\+: (command )?not found": (
        "An extension is compiled at run time, and the image has no C++ compiler. Install g++ of the same version as "
        "gcc, or prebuild it."
    ),
    r"Killed signal terminated program|internal compiler error: Killed": (
        "The compiler was killed for memory. Lower MAX_JOBS, raise --memory, or prebuild the extension."
    ),
    r"identifier \"__(nv_bfloat|shfl|h)\w+\" is undefined": (
        "The extension uses what this GPU architecture or CUDA toolkit lacks. Name only the job's GPUs in "
        "TORCH_CUDA_ARCH_LIST, and use a newer toolkit or another version of the package."
    ),
    r"Installed CUDA version|detected CUDA version \(.*\) mismatches": (
        "The CUDA toolkit that compiles the extension is not of the version that torch was built with. Make the two "
        "match, and point CUDA_HOME at it. For a minor difference, DeepSpeed takes DS_SKIP_CUDA_CHECK=1."
    ),
    r"version mismatch! DeepSpeed ops were compiled": (
        "DeepSpeed's extensions were built for another version of torch or CUDA. Reinstall it after torch, with "
        "--no-cache-dir."
    ),
}
