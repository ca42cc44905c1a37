# MPI, sshd, Python with mpi4py, and a C compiler.
#
#   docker build -f docker/mpi.Dockerfile -t mpilaunch-mpi:1 docker
#
# The MPI is Open MPI 5 from PyPI. For another, add
#   --build-arg MPI_PIP=mpich==4.3.2                                        MPICH
#   --build-arg MPI_PIP= --build-arg MPI_APT="openmpi-bin libopenmpi-dev"   the distribution's Open MPI

# Any Debian or Ubuntu image, such as nvidia/cuda:12.8.1-runtime-ubuntu24.04.
ARG BASE=debian:bookworm-slim
FROM ${BASE}

# rsync is for copying to and from a pool's bastion.
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates gcc libc6-dev openssh-client openssh-server python3 python3-venv rsync \
 && rm -rf /var/lib/apt/lists/* /etc/ssh/ssh_host_* \
 && python3 -m venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH

ARG MPI_APT=
ARG MPI_PIP=openmpi==5.0.11
RUN if [ -n "$MPI_APT" ]; then \
        apt-get update \
        && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $MPI_APT \
        && rm -rf /var/lib/apt/lists/*; \
    fi \
 && pip install --no-cache-dir mpi4py $MPI_PIP
