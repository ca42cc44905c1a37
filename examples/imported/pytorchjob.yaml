# mpilaunch run -f pytorchjob.yaml --image IMAGE --code .
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: four
spec:
  nprocPerNode: "2"
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template: &pod
        spec:
          containers:
            - name: pytorch
              image: my-team/train:1
              command: [torchrun, meet.py]
    Worker:
      replicas: 1
      template: *pod
