# GPUs claimed through Dynamic Resource Allocation, with NVIDIA's DRA driver. This has not been run.
# The namespace needs a ResourceClaimTemplate (resource.k8s.io/v1) called eight-gpus, whose request has
# `exactly: {deviceClassName: gpu.nvidia.com, count: 8}`. All but the first four keys also serve as a site profile.
name: dra
image: my-team/train:1
command: python train.py
workers: 2
slots: 8  # a claim's devices are not counted, so this takes the place of `gpus`
topology: nvidia.com/gpu.clique:required  # one NVLink domain; drop it on machines that have none
worker_patch:
  spec:
    resourceClaims:
      - {name: gpus, resourceClaimTemplateName: eight-gpus}
    containers:
      - resources:
          claims: [{name: gpus}]
