"""Kubeflow's MPIJob and PyTorchJob."""
