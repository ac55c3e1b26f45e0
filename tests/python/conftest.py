import signal

import pytest

import outflank

# A shell starts a job in the background with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def engine() -> outflank.Engine:
    return outflank.Engine(seed=1)
