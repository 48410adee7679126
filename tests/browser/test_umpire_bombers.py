"""An umpire with a phone in one hand and real dice in the other."""

from playwright.sync_api import expect

BOMBERS = ("Able", "Baker", "Charlie")


class Umpire:
    def __init__(self, screen, api, game, aircraft):
        self.screen = screen
        setup = {"name": "Club night", "aircraft": [{"name": name, "type": kind} for name, kind in aircraft]}
        screen.sit_at(api.new_game(f"{game}-umpire", setup=setup, seats=["umpire"]))

    def card(self, name):
        return self.screen.page.get_by_role("article", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.screen.press(self.screen.region("Rulings").get_by_role("button", name=name, exact=True))

    def rule(self, *names, dice=()):
        """Each of `dice` is one throw."""
        before = self.screen.revision
        self.tap(*names)
        self.throw(dice)
        self.screen.settle(past=before)

    def throw(self, dice):
        for faces in dice:
            for face in faces:
                self.screen.press(self.screen.region("Dice").get_by_role("button", name=face, exact=True))
            self.screen.until('main:not(:has(.dice-pad[aria-busy="true"]))')

    def chore(self, heading, answer, dice=()):
        expect(self.screen.region("Rulings").get_by_role("heading")).to_have_text(heading)
        self.rule(answer, dice=dice)

    def fuel(self, name):
        self.chore(f"{name}: Use a move's fuel", "Use a move's fuel")

    def told(self, text):
        expect(self.screen.log.filter(has_text=text)).to_have_count(1)


def test_an_umpire_tracks_three_bombers_through_fires_and_leaks(phone, api):
    umpire = Umpire(phone, api, "bomber", [(name, "bomber") for name in BOMBERS])
    umpire.rule("Able", "Hit", "port wing", dice=["56", "6", "3", "2"])
    umpire.told("Able: Port wing, 11: engine. 6: oil pan. 3: it stops in 2 turns")
    umpire.rule("Baker", "starboard wing", dice=["46", "5", "3"])
    umpire.told("Put cotton on Baker: starboard tank (fire).")
    umpire.rule("Charlie", "Result", "weapons", dice=["1", "5"])
    phone.check_width()
    phone.photograph("umpire-bombers")

    # All three began this turn, so none rolls again yet.
    umpire.rule("End turn")
    for name in BOMBERS:
        umpire.fuel(name)

    umpire.rule("End turn")
    umpire.chore("Able: Oil leak", "Oil leak")
    umpire.fuel("Able")
    phone.photograph("umpire-bombers-chore")
    umpire.chore("Baker: Tank fire", "dive", dice=["2"])
    umpire.told("Take the cotton off Baker: starboard tank (fire).")
    umpire.fuel("Baker")
    umpire.chore("Charlie: Cabin fire", "one man", dice=["1"])
    umpire.fuel("Charlie")

    umpire.rule("End turn")
    umpire.chore("Able: Oil leak", "Oil leak")
    expect(umpire.card("Able")).to_contain_text("Speed 3 to 4;")
    expect(umpire.card("Able")).to_contain_text("Cotton: port engine (stopped)")
    expect(umpire.card("Baker")).to_contain_text("Cotton: starboard tank (leak)")
    expect(umpire.card("Charlie")).not_to_contain_text("Cotton")
    expect(umpire.card("Baker").get_by_role("img", name="Starboard tank: 1 leak")).to_be_visible()
    umpire.card("Baker").scroll_into_view_if_needed()
    phone.photograph("umpire-bombers-cards")


def test_the_ground_attack_die_is_typed_by_its_pips_or_by_its_words(phone, api):
    umpire = Umpire(phone, api, "trench", [("Camel", "camel"), ("Harry Tate", "re8")])
    umpire.tap("Camel", "Strafe", "2")
    expect(phone.button("3: A/J")).to_be_visible()
    phone.photograph("umpire-trench-dice")
    umpire.throw([("3: A/J", "1: D"), "3", "55"])
    umpire.told("Hit in the fuselage for 10")
    expect(umpire.card("Camel")).to_contain_text("Gun 1 is jammed")
    phone.check_width()
    phone.photograph("umpire-trench")
