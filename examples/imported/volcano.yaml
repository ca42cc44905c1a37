# mpilaunch run -f volcano.yaml --image IMAGE
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: hello
spec:
  schedulerName: volcano
  plugins:
    mpi: []
  tasks:
    - name: master
      replicas: 1
      policies:
        - {event: TaskCompleted, action: CompleteJob}
      template:
        spec:
          containers:
            - name: main
              image: my-team/mpi:1
              command: [sh, -c]
              args:
                - |
                  $(which mpirun) --allow-run-as-root --hostfile /etc/volcano/worker.host -n 2 --map-by node \
                    $(which python) -m mpi4py.bench helloworld
    - name: worker
      replicas: 2
      template:
        spec:
          containers:
            - name: main
              image: my-team/mpi:1
              command: [sh, -c, "ssh-keygen -A && mkdir -p /run/sshd && exec /usr/sbin/sshd -D"]
