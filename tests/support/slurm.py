"""Someone who types Slurm's commands in a scratch folder."""

import textwrap

import yaml

from . import testbed
from .commands import eventually

REQUEUED_TWICE = ["start 0", "DUE TO JOB REQUEUE ", "start 1", "DUE TO NODE FAILURE ", "start 2"]


class SlurmUser:
    def __init__(self, ns, image="mpi", env=None):
        self.ns = ns
        self.image = image
        self.env = dict(env or ns.env)
        self.folder = ns.folder / "scratch"
        self.folder.mkdir(exist_ok=True)

    def type(self, *arguments, **options):
        return self.ns.mpilaunch(*arguments, env=self.env, cwd=self.folder, **options)

    def use_profile(self, **keys):
        path = self.ns.folder / "profile.yaml"
        path.write_text(yaml.safe_dump(keys))
        self.env["MPILAUNCH_PROFILE"] = str(path)

    def share_folder(self):
        """From now on it is on a volume, at /shared in the pods."""
        volume = self.ns.shared_volume()[1]
        self.folder = self.ns.volume
        self.use_profile(volumes=[volume], slurm={"shared": {str(self.folder): "/shared"}})

    def sbatch(self, script, *options, check=True):
        text = textwrap.dedent(script).lstrip()
        (self.folder / "job.sh").write_text(text if text.startswith("#!") else f"#!/bin/bash\n{text}\n")
        image = ["--image", testbed.image(self.image)] if self.image else []
        return self.type("sbatch", "--parsable", *image, *options, "job.sh", check=check)

    def submit(self, script, *options):
        return self.sbatch(script, *options).stdout.strip()

    def output_of(self, script, *options):
        result = self.sbatch(script, "--wait", "--output=out", *options, check=False)
        output = (self.folder / "out").read_text() if (self.folder / "out").exists() else None
        assert result.returncode == 0, f"{result.stderr}\n{output}"
        return output

    def states(self, *options):
        rows = self.type("sacct", "-nPX", "--format=jobid,state,exitcode", *options, check=True).stdout.splitlines()
        return {job: " ".join(rest) for job, *rest in (row.split("|") for row in rows)}

    def await_states(self, expected):
        eventually(lambda: expected.items() <= self.states().items(), lambda: f"{expected} in {self.states()}", pause=1)
