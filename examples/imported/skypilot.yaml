# mpilaunch run -f skypilot.yaml --image IMAGE
name: sky
num_nodes: 2
resources:
  accelerators: H100:2
workdir: .
run: |
  head=$(echo "$SKYPILOT_NODE_IPS" | head -n1)
  torchrun --nnodes "$SKYPILOT_NUM_NODES" --node_rank "$SKYPILOT_NODE_RANK" --master_addr "$head" \
    --nproc_per_node "$SKYPILOT_NUM_GPUS_PER_NODE" meet.py
