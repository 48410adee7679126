"""A tour through the API, with offers that are known beforehand."""

from tests.web.client import Game, answer

PATROL, JOB = {"is": "Choose", "offer": 0}, {"is": "Choose", "offer": 1}


def new_tour(api, seats=("human", "veteran"), patrol="hunt", job="trenches", missions=12, **rules):
    """The British attack first."""
    offers = {"patrols": [patrol] * 6, "jobs": [job] * 6}
    rules |= {"tour": {"british_first": 6, "missions": missions}, "offers": offers}
    return api.new_game("squadron", seats=list(seats), rules=rules)


def team(*lines):
    return {"is": "NameTeam", "lines": lines}


def report(mission, *pilots, done=False):
    """A pilot who is only a line's number came home with nothing."""
    flown = [each if isinstance(each, dict) else {"line": each} for each in pilots]
    return {"is": "Report", "mission": mission, "done": done, "pilots": flown}


def settle(tour, way, typed=None, revision=None):
    body = {"revision": revision or tour.look()["revision"], "way": way, "report": typed}
    return tour.api.post(f"{tour.path}/settle", json=body)


def mission(tour):
    return tour.look()["tour"]["mission"]


def open_games(tour, way="flown"):
    """Settles that way, and gives the mission's games as this screen has them."""
    answer(settle(tour, way))
    return games(tour)


def games(tour):
    return [Game(tour.api, each["id"]) for each in mission(tour)["games"]]


def diary(tour):
    return tour.view()["diary"]


def fly_on(game, break_off=True):
    """One step. A person takes the first choice, and tries to break off with it."""
    now = answer(game.get(f"?since={2**40}"))
    if not now["question"]:
        return answer(game.send("bots", revision=now["revision"]))
    action = next(each["action"] for each in now["question"]["choices"] if not each.get("why_not"))
    if (now["game"], action["is"]) == ("dogfight", "Fly"):
        action |= {"break_off": break_off}
    return answer(game.send("act", action, now["revision"]))


def fly_until(game, done, break_off=False):
    now = game.look()
    while not done(now):
        now = fly_on(game, break_off)
    return now


def fly_out(game):
    return fly_until(game, lambda now: now["outcome"], break_off=True)
