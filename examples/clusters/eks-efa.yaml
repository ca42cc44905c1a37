# EKS with EFA, on p5.48xlarge. It needs AWS's EFA device plugin, and an image with libfabric and aws-ofi-nccl.
name: efa
image: my-team/train:1
command: python train.py
workers: 2
gpus: 8
memory: 1000Gi
resources:
  vpc.amazonaws.com/efa: 32  # this also lets the workers pin memory
  hugepages-2Mi: 5120Mi
node_selector:
  node.kubernetes.io/instance-type: p5.48xlarge
tolerations: [nvidia.com/gpu]
env:
  FI_PROVIDER: efa
  NCCL_DEBUG: INFO  # look for "Selected Provider is efa"
