# mpilaunch run -f trainjob.yaml --image IMAGE --code .
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: four
spec:
  runtimeRef:
    name: torch-distributed
  trainer:
    image: my-team/train:1
    numNodes: 2
    numProcPerNode: 2
    command: [torchrun, meet.py]
