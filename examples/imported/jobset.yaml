# mpilaunch run -f jobset.yaml --image IMAGE --code .
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: four
spec:
  failurePolicy: {maxRestarts: 1}
  replicatedJobs:
    - name: leader
      template:
        spec:
          template:
            spec:
              containers:
                - name: main
                  image: my-team/train:1
                  command: [torchrun, --nnodes=2, --nproc-per-node=2, --master-addr=four-leader-0-0.four, meet.py]
    - name: followers
      template:
        spec:
          parallelism: 1
          template:
            spec:
              containers:
                - name: main
                  image: my-team/train:1
                  env:
                    - name: INDEX
                      valueFrom:
                        fieldRef: {fieldPath: "metadata.annotations['jobset.sigs.k8s.io/job-global-index']"}
                  command: [torchrun, --nnodes=2, --nproc-per-node=2, --node-rank=$(INDEX)]
                  args: [--master-addr=four-leader-0-0.four, meet.py]
