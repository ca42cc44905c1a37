"""The jobs of Kubernetes operators: Kubeflow's, JobSet and Volcano's."""
