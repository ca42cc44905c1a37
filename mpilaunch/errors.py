"""The errors that users are meant to see. Each message names the cause and the fix."""


class MpilaunchError(Exception):
    exit_code = 1


class InputError(MpilaunchError):
    """Something the user wrote is wrong. Nothing was created."""

    exit_code = 2


class ClusterError(MpilaunchError):
    """The cluster cannot be reached, or refused a request."""

    exit_code = 125
