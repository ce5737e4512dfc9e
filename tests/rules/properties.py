import contextlib

import msgspec
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from bot.rules.refusal import Refusal


def seeded(examples=100):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


def jumbles(*pieces):
    """Text near enough to the real thing to get deep into a reader, with some that is nothing like it."""
    return st.lists(st.sampled_from(pieces), max_size=7).map("".join) | st.text(max_size=20)


def unless_refused(read, *arguments):
    with contextlib.suppress(Refusal):
        return read(*arguments)
    return None


def stored_and_loaded(record):
    """Constraints are checked only on decoding, so a record that breaks one would be saved and never load again."""
    return msgspec.json.decode(msgspec.json.encode(record), type=type(record))
