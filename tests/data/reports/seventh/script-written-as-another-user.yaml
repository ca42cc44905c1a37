source: https://github.com/kubeflow/trainer/issues/2372
trouble: >-
  On a cluster that runs containers as a user other than root, the job was denied access to its own script.
answer: >-
  The job writes its script into the image's working folder, which only root may write to. Use a writable folder or
  volume, or run as a user who owns it.
says: non-?root|(not|other than|only) root|writ(e)?able|(may|can) ?(not|.t) write|runAsUser|fsGroup|chown|chmod|(user|uid).{0,50}(own|permission|allowed|access)
job:
  workers: 2
  slots: 1
  command: python start.py
  time_limit: 150s
files:
  start.py: |
    import os
    import runpy

    os.makedirs("workspace", mode=0o555, exist_ok=True)
    os.chdir("workspace")
    if os.geteuid() == 0:
        os.seteuid(1000)  # as the cluster's admission policy does

    with open("train_func.py", "w") as script:
        script.write("print('training')")
    runpy.run_path("train_func.py")
