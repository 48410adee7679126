"""The server's API, as a page uses it."""

import httpx

from tests.web.serving import PATIENCE


def answer(response):
    assert response.is_success, f"{response.status_code}: {response.text}"
    return response.json()


def refusal(response, status):
    """The sentence that a refused request was given."""
    assert response.status_code == status, f"{response.status_code}: {response.text}"
    sentence = response.json()["error"]
    assert " " in sentence, sentence
    assert sentence.endswith((".", "?")), sentence
    return sentence


class Api(httpx.Client):
    def __init__(self, origin, secret=None, trust=False, transport=None):
        # Unless it is given whom to `trust`, plain HTTP: no certificates to load, and no proxy to go through.
        super().__init__(
            base_url=origin, timeout=PATIENCE, trust_env=False, verify=trust, transport=transport
        )
        if secret:
            self.headers["Authorization"] = f"Bearer {secret}"

    def new_game(self, game, **wanted):
        """Hints are allowed, so that `play_on` can take them."""
        return Game(self, answer(self.post("/api/games", json={"game": game, "hints": True, **wanted}))["id"])


class Game:
    def __init__(self, api, game_id):
        self.api = api
        self.id = game_id
        self.path = f"/api/games/{game_id}"

    def get(self, route=""):
        return self.api.get(self.path + route)

    def look(self):
        return answer(self.get())

    def guest(self, api, side=None):
        """The game as `api` has it from a seat's link, or from the link to watch."""
        links = answer(self.get("/links"))
        link = links["watch"] if side is None else links["seats"][side]
        return Game(api, link["address"].rpartition("/")[2])

    def players(self):
        return [seat["player"] for seat in self.look()["seats"]]

    def file(self, **change):
        return answer(self.api.post(f"{self.path}/filing", json=change))

    def view(self):
        return self.look()["moments"][-1]["view"]

    def ask(self, query, **params):
        return self.api.post(f"{self.path}/ask/{query}", json=params)

    def send(self, change, action=None, revision=None):
        """Posts "act", "bots" or "undo", from the latest revision unless told another."""
        revision = self.look()["revision"] if revision is None else revision
        return self.api.post(f"{self.path}/{change}", json={"revision": revision, "action": action})

    def order(self, pilot, kind, terms):
        change = {"pilot": pilot, "kind": kind, "terms": terms}
        return self.api.post(f"{self.path}/orders", json={"revision": 0, "changes": [change]})

    def act(self, *actions):
        return [answer(self.send("act", action)) for action in actions][-1]

    def play_on(self):
        """One step by a bot, or by a person who takes the hint."""
        if self.look()["question"]:
            return self.act(answer(self.get("/hint"))["action"])
        return answer(self.send("bots"))
