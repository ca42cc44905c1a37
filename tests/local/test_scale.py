import asyncio

from ..support.crowd import SLOTS, run_crowd


def test_the_supervisor_runs_a_job_of_1024_simulated_agents(tmp_path):
    outcome = asyncio.run(run_crowd(tmp_path, 1024))
    assert outcome.ranks == list(range(SLOTS, 1024 * SLOTS))
    assert outcome.log.endswith("Succeeded: every rank exited 0\n")
