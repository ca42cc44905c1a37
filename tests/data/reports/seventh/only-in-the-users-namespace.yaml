source: https://github.com/kubeflow/pytorch-operator/issues/258
trouble: >-
  A job that ran in the default namespace had its worker crash at the rendezvous in a user's namespace, while the
  master ran.
answer: >-
  That namespace injects an Istio sidecar, which intercepts the ranks' connections. Annotate the pods with sidecar.istio.io/inject:
  "false".
says: istio|sidecar|service mesh|envoy
replayed: true
job:
  workers: 2
  slots: 1
  command: python mnist.py
  time_limit: 150s
files:
  mnist.py: |
    import rendezvous

    print("Using distributed PyTorch with gloo backend", flush=True)
    rendezvous.init_process_group("gloo")
  rendezvous.py: |
    """Stands in for torch's rendezvous on the reporter's cluster."""
    import os
    import time


    def init_process_group(backend):
        time.sleep(600 if os.environ["RANK"] == "0" else 2)
        raise RuntimeError("Connection reset by peer")
