import asyncio

from ..support.crowd import SLOTS, run_crowd


def test_of_1024_simulated_agents_a_spare_takes_the_lost_ones_ranks_and_the_others_keep_theirs(tmp_path):
    outcome = asyncio.run(run_crowd(tmp_path, 1024, loses_one=True))
    seats = {1024: 1, **{ordinal: ordinal for ordinal in range(2, 1024)}}
    assert outcome.ranks == {ordinal: list(range(seat * SLOTS, (seat + 1) * SLOTS)) for ordinal, seat in seats.items()}
    assert outcome.log.endswith("Succeeded: every rank exited 0\n")
