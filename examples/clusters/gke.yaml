# GKE, on A3 Ultra with GPUDirect RDMA. The cluster must already have the Network objects named below,
# and Google's NCCL plugin on its nodes. On other GPU machines only node_selector and env are needed.
name: gke
image: my-team/train:1
command: python train.py
workers: 2
gpus: 8
node_selector:
  cloud.google.com/gke-accelerator: nvidia-h200-141gb
env:
  LD_LIBRARY_PATH: /usr/local/nvidia/lib64
volumes:
  - host_path:/home/kubernetes/bin/gib:/usr/local/gib:ro
setup: source /usr/local/gib/scripts/set_nccl_env.sh
rdma: true
worker_patch:
  metadata:
    annotations:
      networking.gke.io/default-interface: eth0
      networking.gke.io/interfaces: |
        [{"interfaceName": "eth0", "network": "default"}, {"interfaceName": "eth1", "network": "gvnic-1"},
         {"interfaceName": "eth2", "network": "rdma-0"}, {"interfaceName": "eth3", "network": "rdma-1"},
         {"interfaceName": "eth4", "network": "rdma-2"}, {"interfaceName": "eth5", "network": "rdma-3"},
         {"interfaceName": "eth6", "network": "rdma-4"}, {"interfaceName": "eth7", "network": "rdma-5"},
         {"interfaceName": "eth8", "network": "rdma-6"}, {"interfaceName": "eth9", "network": "rdma-7"}]
