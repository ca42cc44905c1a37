"""JobSets, TrainJobs and Volcano Jobs, made from a few words."""


def pod(command, image="i", name="main", env=(), **spec):
    command = ["bash", "-c", command] if isinstance(command, str) else command
    return {"spec": {"containers": [{"name": name, "image": image, "command": command, "env": list(env)}], **spec}}


def from_field(name, key):
    return {"name": name, "valueFrom": {"fieldRef": {"fieldPath": f"metadata.annotations['{key}']"}}}


def replicated(name, template, pods=1, labels=None, **keys):
    job = {"metadata": {"labels": labels}, "spec": {"parallelism": pods, "completions": pods, "template": template}}
    return {"name": name, "template": job, **keys}


def manifest(version, kind, spec, name="j"):
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name}, "spec": spec}


def jobset(*jobs, **spec):
    return manifest("jobset.x-k8s.io/v1alpha2", "JobSet", {"replicatedJobs": list(jobs), **spec})


def trainjob(runtime, **spec):
    return manifest("trainer.kubeflow.org/v1alpha1", "TrainJob", {"runtimeRef": {"name": runtime}, **spec})


def training_runtime(name, policy, *jobs):
    spec = {"mlPolicy": policy, "template": {"spec": {"replicatedJobs": list(jobs)}}}
    return manifest("trainer.kubeflow.org/v1alpha1", "ClusterTrainingRuntime", spec, name)


def task(name, template, replicas=1, decides=False):
    policies = [{"event": "TaskCompleted", "action": "CompleteJob"}] * decides
    return {"name": name, "replicas": replicas, "template": template, "policies": policies}


def volcano_job(*tasks, **spec):
    return manifest("batch.volcano.sh/v1alpha1", "Job", {"tasks": list(tasks), **spec})
