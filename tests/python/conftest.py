import pytest

import outflank


@pytest.fixture(scope="session")
def engine() -> outflank.Engine:
    return outflank.Engine(seed=1)
