"""Every byte that a seat, an onlooker or a bot service gets over whole games, held against the log.

What each may know is worked out here from the rules, and not by the product's own redaction. Each
judge is also shown somebody else's bytes, which it must refuse.
"""

import json
import random
import re

from seats import Case, Refused, Service, next_to_act, rounds

SUITS = str.maketrans("♣♦♥♠", "CDHS")


def cards_in(data):
    """In notation, or as a message words them. Those in an example of the notation are always the same."""
    text = re.sub("such as “move 7S 3” or “move AH F”", "", data.decode()).translate(SUITS)
    return {card.replace("10", "T") for card in re.findall(r"(?<![\w#])(?:10|[2-9TJQKA])[CDHS]\b", text)}


class Log:
    def __init__(self, text):
        self.header, *records = map(json.loads, text.splitlines())
        self.events = list(self.header["events"])
        self.decisions = []
        for record in records:
            if record["type"] == "action":
                self.decisions.append((record["seat"], len(self.events)))
                self.events += record["events"]
        self.chance = re.findall(rb'"(?:key|rng|seed)":"?(\w{12,})', text)
        assert self.chance

    def check_chance(self, data):
        assert not re.search(rb'"(key|rng|seed)":', data), data
        for secret in self.chance:
            assert secret[:16] not in data and secret[-16:] not in data, data


def judge_wizard(log, viewer, data, since, seq):
    seats = len(log.header["seats"])
    deals = [n for n, event in enumerate(log.events) if event["type"] == "deal"]
    # The last trick of a round stays on show into the next.
    first = max([n for n in deals if n < since] or [0])
    known = {event.get("card") for event in log.events[max(first - seats - 2, 0):seq]}
    for event in log.events[first:seq]:
        if event["type"] == "deal":
            count = event["round"]
            known |= {event["turned"],
                      *(event["cards"][viewer * count:][:count] if viewer is not None else [])}
    assert cards_in(data) <= known, (cards_in(data) - known, data)
    message = json.loads(data)
    view = (message.get("game") if message["type"] == "state" else message) or {}
    for event in message.get("events", []):
        assert event["type"] != "bid" or event["seat"] == viewer or event["bid"] == -1, data
    for seat, shown in enumerate(view.get("view", {}).get("seats", [])):
        assert seat == viewer or shown["bid"] is None or view.get("over"), data


def judge_klondike(log, viewer, data, since, seq):
    deal = log.events[0]["cards"]
    known = {deal[place]
             for place in (0, 7, 13, 18, 22, 25, 27)} | cards_in(json.dumps(log.events[1:seq]).encode())
    assert cards_in(data) <= known, (cards_in(data) - known, data)


def judge_station_master(log, viewer, data, since, seq):
    message = json.loads(data)
    for event in message.get("events", []):
        if event["type"] == "shuffled":
            assert list(event) == ["type"], data
        elif event["type"] in ("dealt", "took") and not event.get("place") and event["seat"] != viewer:
            assert not any(event.get("cards", [event.get("card")])), data
    view = ((message.get("game") if message["type"] == "state" else message) or {}).get("view", {})
    for seat, office in enumerate(view.get("offices", [])):
        held = [card for card in office.get("hand") or [] if card] if isinstance(office.get("hand"),
                                                                                 list) else []
        assert seat == viewer or (set(held) <= set(office["shown"]) and not office.get("drawn")), data
    deck = next(event["cards"] for event in log.events if event["type"] == "shuffled")
    for run in (deck[:6], deck[-6:], deck[20:26]):
        assert json.dumps(run, separators=(",", ":"))[1:-1].encode() not in data, data


def audit(judge, log, viewer, recording):
    """What has no `seq` is judged at that of the state before it."""
    since = seq = 0
    for data in recording:
        message = json.loads(data)
        if message["type"] == "state":
            since, seq = message["since"], message["seq"]
        log.check_chance(data)
        judge(log, viewer, data, since if message["type"] == "state" else seq, seq)


class Secrecy(Case):
    def pry(self, person, chooser):
        """Asks for whatever might tell more than a state does."""
        for kind, message in [("hint", {}), ("verdict", {}), ("log", {}), ("action", {"action": "play"}),
                              ("action", {"action": "draw 99"}), ("go-back", {"to": 9999})]:
            if chooser.random() < 0.1 and (kind != "verdict" or person.lobby["game"] != "klondike"):
                try:
                    person.ask(kind, after=person.state["seq"], **message)
                except Refused:
                    pass
        if chooser.random() < 0.1:
            for answer in (self.post("/api/standings", tokens=[person.token]),
                           self.server.request("GET", f"/api/tables/{person.code}")[1]):
                person.socket.recording.append(json.dumps({"type": "answer", "body": answer}).encode())

    def record(self, judge, game, people, most, seed, **options):
        chooser = random.Random(seed)
        service = Service(self.server, lambda request: chooser.choice(request["legal"]))
        self.addCleanup(service.close)
        players = self.start(game, people=people, **options)
        onlooker = self.join(players[0].code, watch=True)
        for _ in range(most):
            actor = next_to_act(players)
            if not actor:
                break
            self.pry(chooser.choice([*players, onlooker.catch_up()]), chooser)
            actor.act(chooser.choice(actor.game["legal"]))
        recordings = {person.seat: list(person.catch_up().socket.recording)
                      for person in [*players, onlooker]}
        for person in players:
            if not person.catch_up().game["over"]:
                person.ask("give-up")
        service.close()
        text = self.log_of(players[0])
        log = Log(text)
        for viewer, recording in recordings.items():
            audit(judge, log, viewer, recording)
        decisions = [decision for decision in log.decisions if decision[0] >= people]
        for (seat, seq), request in zip(decisions, service.socket.recording, strict=False):
            log.check_chance(request)
            judge(log, seat, request, seq, seq)
        self.assertGreaterEqual(len(service.socket.recording), len(decisions))
        self.assertRaises(AssertionError, log.check_chance, text)
        self.assertRaises(AssertionError, judge, log, None, text.partition(b"\n")[0], 0,
                          len(log.header["events"]))
        if len(log.header["seats"]) > 1:
            self.assertRaises(AssertionError, audit, judge, log, None, recordings[0])
            with self.assertRaises(AssertionError):
                for (_, seq), request in zip(decisions, service.socket.recording, strict=False):
                    judge(log, 0, request, seq, seq)

    def test_wizard(self):
        self.serve()
        for seed in range(rounds(1, 6)):
            self.record(judge_wizard, "wizard", 1 + (seed + 1) % 2, 9999, seed, seats=6, bids="secret")

    def test_station_master(self):
        self.serve()
        for seed in range(rounds(1, 6)):
            self.record(judge_station_master, "station-master", 1 + seed % 2, 9999, seed, seats=2 + seed % 2,
                        days=rounds(1, 3), mode="competitive")

    def test_klondike(self):
        self.serve()
        for seed in range(rounds(1, 6)):
            self.record(judge_klondike, "klondike", 1, rounds(30, 300), seed, deals="any")

    def test_a_refusal_does_not_say_where_a_card_is(self):
        self.serve()
        people = self.start(people=6, seats=6)
        while not (actor := next_to_act(people)).game["legal"][0].startswith("play"):
            actor.act()
        for person in (actor, people[actor.seat - 1]):
            refusals = set()
            for card in {rank + suit for rank in "23456789"
                         for suit in "CDHS"} - set(person.game["view"]["hand"]):
                with self.assertRaises(Refused) as caught:
                    person.act("play " + card)
                refusals.add((caught.exception.code,
                              caught.exception.message.translate(SUITS).replace(card, "")))
            self.assertEqual(len(refusals), 1, refusals)


if __name__ == "__main__":
    Case.main()
