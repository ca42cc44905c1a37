# InfiniBand through an RDMA device plugin and Multus. The resource's and the network's names are the site's own.
name: infiniband
image: my-team/train:1
command: python train.py
workers: 2
gpus: 8
resources:
  rdma/rdma_shared_device_a: 1  # this also lets the workers pin memory
networks: [ipoib]
env:
  NCCL_DEBUG: INFO  # look for "Using network IB"
