import pytest


@pytest.fixture(autouse=True)
def _committed(transactional_db, clock):
    """PostgreSQL's revisions change once a transaction. Today is Monday 4 January 2027."""
