# mpilaunch run -f mpijob.yaml --image IMAGE --code .
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: sixteen
spec:
  slotsPerWorker: 8
  runPolicy:
    cleanPodPolicy: Running
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
            - name: launcher
              image: my-team/train:1
              env:
                - name: MASTER_ADDR
                  value: sixteen-worker-0.sixteen-worker.default.svc.cluster.local
                - name: MASTER_PORT
                  value: "29500"
              command: [mpirun, --allow-run-as-root, -np, "16", -bind-to, none, -map-by, slot]
              args: [-x, MASTER_ADDR, -x, MASTER_PORT, -x, NCCL_DEBUG=INFO, -x, PATH, -mca, pml, ob1, python, meet.py]
              resources:
                limits:
                  nvidia.com/gpu: 8
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              image: my-team/train:1
              resources:
                limits:
                  nvidia.com/gpu: 8
