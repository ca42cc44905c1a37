"""From a Job to Kubernetes objects. Nothing here talks to a cluster."""
