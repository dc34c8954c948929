"""The server's bots, their pace, and the services that think for them."""

import random
import time

from seats import Case, Service, Socket, next_to_act, play, wait_for


class Bots(Case):
    def service(self, answer):
        service = Service(self.server, answer)
        self.addCleanup(service.close)
        return service

    def test_they_keep_a_pace_and_pause_after_a_trick(self):
        self.serve(flags=["--bot-delay=0.03"])
        ann = self.create(seats=3)
        for seat in (2, 1, 0):
            ann.ask("bot", seat=seat, bot="random")
        ann.ask("start")
        ann.until(lambda: ann.game["head"] >= 15)
        self.server.stop()
        waits = {False: [], True: []}
        records = self.stored_records(ann.code)[1:]
        for last, record in zip(records, records[1:], strict=False):
            waits[any(event["type"] == "trick" for event in last["events"])].append(record["at"] - last["at"])
        self.assertGreaterEqual(min(waits[False]), 29)
        self.assertGreaterEqual(min(waits[True]), 59)

    def test_they_play_on_until_it_is_an_absent_person_s_turn(self):
        self.serve(flags=["--bot-delay=0.05"])
        ann = next_to_act(self.start(people=1, seats=3))
        ann.act()
        ann.close()
        self.server.kill()
        self.server.start()
        while not self.post("/api/standings", tokens=[ann.token])["tables"][0]["your_turn"]:
            time.sleep(0.2)
        self.assertTrue(ann.connect().game["legal"])

    def test_a_service_needs_the_secret(self):
        self.serve()
        for bearer in (None, "guess"):
            socket = Socket(self.server.port, "/internal/ai", bearer)
            socket.close()
            self.assertEqual(socket.status, 401)

    def test_services_take_turns(self):
        self.serve()
        services = [self.service(lambda request: request["legal"][-1]) for _ in range(2)]
        ann, = self.start(people=1, seats=3, bot="planner")
        play([ann], random.Random(1), 12)
        counts = [len(service.requests) for service in services]
        self.assertLessEqual(abs(counts[0] - counts[1]), 1)
        request = services[0].requests[0]
        self.assertEqual((request["type"], request["game"], request["bot"], request["options"]["seats"]),
                         ("decide", "wizard", "planner", 3))
        bids = [event["bid"] for event in ann.events if event["type"] == "bid" and event["seat"] == 1]
        self.assertEqual(bids[:3], [1, 2, 3])

    def test_the_server_s_own_bot_plays_for_a_bad_service(self):
        self.serve("bot-seconds=1")
        answers = iter(["bid 99", 7, None])
        service = self.service(lambda request: next(answers, "close"))
        play(self.start(people=1, seats=3), random.Random(1), 6)
        wait_for(lambda: not service.is_alive())
        self.assertEqual(len(service.requests), 4)


if __name__ == "__main__":
    Case.main()
