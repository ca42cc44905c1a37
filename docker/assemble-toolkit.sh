#!/bin/sh
# assemble-toolkit.sh OPEN_MPI_PREFIX KIT
#
# Python and OpenSSH get their own libc and loader, so they run in any image and need no variable that a rank could
# inherit. Open MPI keeps to the image's glibc, because a rank's program may load its libmpi.
set -eu
mpi=$1 kit=$2
mkdir -p "$kit/bin" "$kit/tools" "$kit/lib" "$kit/mpi/bin" "$kit/mpi/lib" "$kit/mpi/share" "$kit/licenses"

version=$(python3 -c 'import sys; print("%d.%d" % sys.version_info[:2])')
library=$kit/lib/python$version
cp -L /usr/bin/python3 /bin/cp "$kit/bin"
cp -L /usr/bin/ssh /usr/sbin/sshd /usr/lib/openssh/sftp-server "$kit/tools"
cp -RL "/usr/lib/python$version" "$library"
(
    cd "$library"
    rm -rf config-* curses dbm distutils ensurepip html lib2to3 pydoc* sqlite3 test turtle.py unittest venv wsgiref xml* \
        sitecustomize.py lib-dynload/_test* lib-dynload/xx* lib-dynload/_codecs_* lib-dynload/_curses* \
        lib-dynload/_sqlite3* lib-dynload/_dbm* lib-dynload/readline* lib-dynload/nis*
    find . -name __pycache__ -prune -exec rm -r {} +
    # Compiled files only: they start faster, and there are half as many to copy.
    python3 -m compileall -q -b .
    find . -name '*.py' -delete
)

ldd "$kit"/bin/* "$kit"/tools/* "$library"/lib-dynload/*.so | awk '/=> \// { print $3 }' | sort -u | xargs cp -L -t "$kit/lib"
# These are loaded by name at run time, and the image's own would not suit our libc.
for name in libnss_compat.so.2 libnss_dns.so.2 libnss_files.so.2 libgcc_s.so.1; do
    cp -L "$(ldconfig -p | awk -v name=$name '$1 == name { print $NF; exit }')" "$kit/lib"
done
loader=$(patchelf --print-interpreter /bin/cp)
cp -L "$loader" "$kit/lib"
for program in "$kit"/bin/* "$kit"/tools/*; do
    # The older kind of search path wins over the image's LD_LIBRARY_PATH, and holds for libraries' needs too.
    patchelf --set-interpreter "$kit/lib/$(basename "$loader")" "$program"
    patchelf --force-rpath --set-rpath "$kit/lib" "$program"
done

(
    cd "$mpi"
    cp -R bin/mpirun bin/mpiexec bin/ompirun_wrapper bin/prte bin/prted bin/prterun "$kit/mpi/bin"
    cp -R lib/libmpi.so.40 lib/libopen-pal.so.* lib/openmpi "$kit/mpi/lib"
    cp -R share/openmpi share/pmix share/prte "$kit/mpi/share"
    cp -R etc "$kit/mpi"
    cp -R lib/python*/*-packages/openmpi-*/licenses "$kit/licenses/openmpi"
)
for package in /usr/share/doc/*; do
    [ ! -f "$package/copyright" ] || printf '%s\n' "== ${package##*/}" | cat - "$package/copyright"
done | gzip >"$kit/licenses/debian.gz"
chmod -R a+rX "$kit"
