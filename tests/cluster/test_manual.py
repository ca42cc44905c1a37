"""The manual's shell blocks, run as they are printed, with a test image and a small job in place of the reader's."""

import re
import shutil

import pytest

from ..support import testbed
from ..support.commands import EXAMPLES, ROOT, run

JOB = "name: ddp\nimage: {image}\nworkers: 2\ncommand: python train.py\ncode: .\n"
SCRIPT = "#!/bin/bash\n#SBATCH --nodes=2\nsrun python train.py\n"


def commands_of(page):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    # The README's first block installs, which test_commands.py does from a wheel and from git.
    return "".join(f"(\n{block})\n" for block in blocks if "git clone" not in block)


PAGES = [page for page in ["README.md", *(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))] if commands_of(page)]


@pytest.mark.parametrize("page", sorted(PAGES))
def test_the_commands_of_a_page_succeed(ns, on_testbed, page):
    image, folder = testbed.image("torch" if page == "README.md" else "mpi"), ns.folder / "reader"
    folder.mkdir()
    shutil.copytree(EXAMPLES, folder / "examples")
    (folder / "train.py").write_text("import os; os.makedirs('results', exist_ok=True); open('results/weights', 'w')")
    (folder / "job.yaml").write_text(JOB.format(image=image))
    (folder / "train.sbatch").write_text(SCRIPT)
    script = re.sub(r"\bIMAGE\b|my-team/train:1", image, commands_of(page)).replace("--gpus 8", "--gpus 1")
    run(
        "bash",
        "-eo",
        "pipefail",
        "-c",
        script.replace("--for=", "--timeout=180s --for="),
        env=ns.env,
        cwd=folder,
        check=True,
    )
