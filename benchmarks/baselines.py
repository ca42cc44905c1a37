"""What mpilaunch is compared with, as plain manifests."""

import base64

from mpilaunch.manifests.keys import generate_keys

_SSH_OPTIONS = (
    "-i /keys/client_key -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o ConnectionAttempts=10"
)
_SSHD_OPTIONS = "-De -h /keys/host_key -o StrictModes=no -o AuthorizedKeysFile=/keys/client_key.pub"
_SSHD = f"mkdir -p /run/sshd; exec /usr/sbin/sshd {_SSHD_OPTIONS}"


def _object(version, kind, name, **fields):
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name, "labels": {"baseline": name}}, **fields}


def _pod(name, role, image, command, **spec):
    container = {"name": "main", "image": image, "command": command}
    if "volumes" in spec:
        container["volumeMounts"] = [{"name": "keys", "mountPath": "/keys"}]
    return {
        "metadata": {"labels": {"baseline": name, "role": role}},
        "spec": {"terminationGracePeriodSeconds": 1, "containers": [container], **spec},
    }


def _list(*items):
    return {"apiVersion": "v1", "kind": "List", "items": list(items)}


def bare_pods(name, image, workers, slots, script):
    """The floor: an Indexed Job whose pods start their processes and meet nobody."""
    pod = _pod(name, "output", image, ["sh", "-c", f"{script} & " * slots + "wait"], restartPolicy="Never")
    spec = {"completionMode": "Indexed", "completions": workers, "parallelism": workers, "template": pod}
    return _list(_object("batch/v1", "Job", name, spec=spec))


def torchrun_job(name, image, workers, slots, program):
    place = f"--nnodes={workers}", f"--nproc-per-node={slots}", "--node-rank=$(JOB_COMPLETION_INDEX)"
    command = ["torchrun", *place, f"--master-addr={name}-0.{name}", "--no-python", "python", "-c", program]
    return _indexed_job(name, workers, _pod(name, "output", image, command, restartPolicy="Never", subdomain=name))


def restarting_torchrun_job(name, image, folder, words):
    """Two pods, with that folder at /shared. A survivor restarts its rank, and the Job replaces the other."""
    meeting = "--rdzv-backend=c10d", f"--rdzv-endpoint={name}-0.{name}", "--local-addr=$(HOST)"
    command = ["torchrun", "--nnodes=2", "--max-restarts=50", *meeting, *words]
    pod = _pod(name, "output", image, command, restartPolicy="Never", subdomain=name)
    pod["spec"]["volumes"] = [{"name": "shared", "hostPath": {"path": folder}}]
    env = [{"name": "HOST", "valueFrom": {"fieldRef": {"fieldPath": "status.podIP"}}}]
    # Or a restarted rank would read the addresses of the last attempt from the store that torchrun shares with it.
    env.append({"name": "TORCH_DISABLE_SHARE_RDZV_TCP_STORE", "value": "1"})
    pod["spec"]["containers"][0].update(volumeMounts=[{"name": "shared", "mountPath": "/shared"}], env=env)
    return _indexed_job(name, 2, pod, backoffLimit=50)


def _indexed_job(name, workers, pod, **more):
    """Its pods find the first by a name that DNS has before the pod is ready."""
    job = {"completionMode": "Indexed", "completions": workers, "parallelism": workers, "template": pod, **more}
    service = {"clusterIP": "None", "publishNotReadyAddresses": True, "selector": {"baseline": name}}
    return _list(_object("v1", "Service", name, spec=service), _object("batch/v1", "Job", name, spec=job))


def usual_recipe(name, namespace, image, workers, slots, script):
    """A StatefulSet of sshd, DNS names in the hostfile, and a launcher that is restarted until mpirun gets through."""
    hostfile = "".join(f"{name}-{n}.{name}.{namespace}.svc slots={slots}\n" for n in range(workers))
    mpirun = (
        f"mpirun --allow-run-as-root --hostfile /tmp/hosts --prtemca plm_ssh_args '{_SSH_OPTIONS}' sh -c '{script}'"
    )
    return sshd_workers(name, image, workers, ["sh", "-c", f"printf '{hostfile}' >/tmp/hosts; exec {mpirun}"])


def tuned_mpirun(addresses, slots):
    hosts = ",".join(f"{address}:{slots}" for address in addresses)
    options = f"{_SSH_OPTIONS} -o KexAlgorithms=ecdh-sha2-nistp256"
    settings = {"plm_ssh_args": options, "plm_ssh_no_tree_spawn": "1", "prte_if_include": "eth0"}
    tuning = [word for setting in settings.items() for word in ("--prtemca", *setting)]
    return ["mpirun", "--allow-run-as-root", "--host", hosts, "--bind-to", "none", *tuning]


def sshd_workers(name, image, workers, launcher):
    keys = {file: base64.b64encode(content).decode() for file, content in generate_keys().items()}
    volumes = [{"name": "keys", "secret": {"secretName": name, "defaultMode": 0o600}}]
    selector = {"baseline": name, "role": "worker"}
    statefulset = {
        "replicas": workers,
        "serviceName": name,
        "podManagementPolicy": "Parallel",
        "selector": {"matchLabels": selector},
        "template": _pod(name, "worker", image, ["sh", "-c", _SSHD], volumes=volumes),
    }
    job = {
        "backoffLimit": 10,
        "template": _pod(name, "output", image, launcher, volumes=volumes, restartPolicy="OnFailure"),
    }
    return _list(
        _object("v1", "Secret", name, data=keys),
        _object("v1", "Service", name, spec={"clusterIP": "None", "selector": selector}),
        _object("apps/v1", "StatefulSet", name, spec=statefulset),
        _object("batch/v1", "Job", name, spec=job),
    )
