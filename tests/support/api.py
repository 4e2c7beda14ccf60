class Api:
    """An edition's API, as an anonymous player calls it."""

    def __init__(self, client, edition):
        self.client, self.root = client, f"/{edition.path if edition else ''}api/"

    def get(self, route, **query):
        return self.client.get(self.root + route, query).json()

    def post(self, route, **body):
        return self.client.post(self.root + route, body, content_type="application/json").json()

    def guess(self, puzzle, guess, try_number=1, **more):
        return self.post("guess", wordId=puzzle["wordId"], guess=guess, tryNo=try_number, **more)

    def summary(self, puzzle, *guesses, **more):
        return self.post("summary", wordId=puzzle["wordId"], guesses=guesses, **more)
