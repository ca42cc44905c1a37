"""A job's log, from the kubelet or from the launcher's spool."""
