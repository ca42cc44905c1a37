"""Keeps the values that came from the user's shell or an env file out of logs and causes."""

from __future__ import annotations

import functools
import os
import re
from typing import Callable, Mapping

from ..model.config import SECRETS_VARIABLE

# A shorter one, such as `1` or `true`, would be found all over the output.
_SHORTEST = 8


def masker(*environments: Mapping[str, str]) -> Callable[[bytes], bytes]:
    values = [env.get(name, "") for env in environments for name in env.get(SECRETS_VARIABLE, "").split()]
    # Output travels line by line.
    lines = {os.fsencode(line.strip()) for value in values for line in value.splitlines()}
    found = sorted((line for line in lines if len(line) >= _SHORTEST), key=len, reverse=True)
    return functools.partial(re.compile(b"|".join(map(re.escape, found))).sub, b"***") if found else lambda data: data
