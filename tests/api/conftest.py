import pytest


@pytest.fixture
def today(clock, schedule):
    """Today's puzzle, CRANE, on a site whose first daily was three days ago."""
    schedule("2027-01-01", "otter")
    return schedule("2027-01-04", "crane")


@pytest.fixture
def post(client):
    return lambda path, **body: client.post(f"/api/{path}", body, content_type="application/json")


@pytest.fixture
def guess(post, today):
    def send(word, try_number=1, word_id=today.public_id):
        return post("guess", wordId=word_id, guess=word, tryNo=try_number)

    return send
