"""What is left of another tool's file when the job's own keys have taken all that they can."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from .fields import Text, VariableName


class Imported(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    origin: Literal["MPIJob", "PyTorchJob", "SkyPilot"] = Field(description="Whose variables the command gets.")
    expand: list[Text] = Field([], description="Variables whose $(NAME) in the command is replaced at the start.")
    master_command: list[Text] = Field([], description="Worker 0's command, if it has its own.")
    master_env: dict[VariableName, Text] = Field({}, description="Variables for worker 0 alone.")
    counts_processes: bool = Field(False, description="Whether a PyTorchJob's WORLD_SIZE counts slots, or pods.")
    files: dict[Text, Path] = Field({}, description="Paths in the workers, and what is copied there from here.")
