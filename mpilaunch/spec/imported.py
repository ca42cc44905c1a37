"""What is left of another tool's file when the job's own keys have taken all that they can."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from .fields import AbsolutePath, Count, Text, VariableName


class Imported(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    origin: Literal["MPIJob", "PyTorchJob", "SkyPilot", "TrainJob", "JobSet", "Volcano"] = Field(
        description="Whose variables the command gets."
    )
    expand: list[Text] = Field([], description="Variables whose $(NAME) in the command is replaced at the start.")
    master_command: list[Text] = Field([], description="Worker 0's command, if it has its own.")
    master_env: dict[VariableName, Text] = Field({}, description="Variables for worker 0 alone.")
    counts_processes: bool = Field(False, description="Whether a PyTorchJob's WORLD_SIZE counts slots, or pods.")
    files: dict[Text, Path] = Field({}, description="Paths in the workers, and what is copied there from here.")
    host: Text = Field("", description="Each pod's name under that tool. With it, the command gets no more of ours.")
    has_long_hostname: bool = Field(False, description="Whether `hostname` gives the domain too.")
    pods_per_job: Count = Field(0, ge=0, description="If the pods were those of several Jobs.")
    pod_env: dict[VariableName, Text] = Field({}, description="Variables that are worked out in each pod, in order.")
    after: list[Text] = Field([], description="The groups that must have succeeded before this one's command starts.")
    ssh_folder: AbsolutePath | None = Field(None, description="Where the command's own ssh and sshd find keys.")
    ssh_port: Count = Field(22, ge=1, lt=65536, description="On which that sshd listens.")
