"""Builds Kubeflow's manifests for tests."""


def replica(image="i", replicas=1, pod=None, **container):
    main = {"name": "pytorch", "image": image, **container}
    if isinstance(main.get("env"), dict):
        values = main["env"].items()
        main["env"] = [{"name": name, "valueFrom" if isinstance(to, dict) else "value": to} for name, to in values]
    containers = [main, *(pod or {}).get("containers", [])]
    return {"replicas": replicas, "template": {"spec": {**(pod or {}), "containers": containers}}}


def mpijob(launcher, worker, **spec):
    spec = {"slotsPerWorker": 2, "mpiReplicaSpecs": {"Launcher": launcher, "Worker": worker}, **spec}
    return {"apiVersion": "kubeflow.org/v2beta1", "kind": "MPIJob", "metadata": {"name": "j"}, "spec": spec}


def pytorchjob(master, worker, **spec):
    roles = {role: each for role, each in {"Master": master, "Worker": worker}.items() if each}
    spec = {"pytorchReplicaSpecs": roles, **spec}
    return {"apiVersion": "kubeflow.org/v1", "kind": "PyTorchJob", "metadata": {"name": "j"}, "spec": spec}


def kubeflows(label):
    return {"fieldRef": {"fieldPath": f"metadata.labels['training.kubeflow.org/{label}']"}}
