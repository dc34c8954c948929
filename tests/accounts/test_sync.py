"""Computers that sync through a real server, case by case."""

import fcntl
import json
import shutil
import unittest

from world import Case, Person, append, new_game, new_server, result, sha, title

PAGE = 16384


class Sync(Case):
    flags = ("--limit", f"body-bytes={PAGE}")

    def shared_game(self, count=2):
        devices = self.devices(count)
        devices[0].save(new_game())
        for device in devices:
            device.sync()
        return devices

    def test_the_command(self):
        desk, laptop = self.devices(2)
        desk.count([result(1), result(2), '{"v":2,"from":"a later release"}'])
        desk.save(new_game())
        done = desk.cli(self.server.url, "Ada", "--register")
        self.assertEqual((done.returncode, done.stderr, done.stdout),
                         (0, "", "Sent: 2 results and 1 saved game.\nAdded: 0 results and 0 saved games.\n"))
        report = json.loads(laptop.cli(self.server.url, "ADA", "--json").stdout)
        self.assertEqual((report["results_received"], report["games_received"]), (2, 1))
        self.assertEqual((laptop.results(), laptop.texts()), (desk.results(), desk.texts()))
        for path in laptop.home.rglob("*"):
            self.assertFalse(path.is_file()
                             and (b"eyJ" in path.read_bytes() or b"horse" in path.read_bytes()), path)
        done = laptop.cli(self.server.url, "Ada", password="x" * 73)
        self.assertEqual(done.returncode, 1)
        self.assertIn("The name or the password is wrong.", done.stderr)

    def test_a_redirect_is_not_followed(self):
        device, = self.devices(1)
        wire, elsewhere = self.wire(), self.wire()
        wire.before = lambda path: (307, {}, {"Location": elsewhere.url + path[1:]})
        self.assertEqual(device.cli(wire.url, "ada").returncode, 1)
        self.assertEqual(device.try_sync(wire.url)[0], 3)
        self.assertEqual((len(wire.seen), elsewhere.seen), (2, []))

    def test_only_changes_travel(self):
        desk, laptop = self.devices(2)
        wire = self.wire()
        path = desk.save(new_game() + "".join(title(f"\"{n}\" é\u202e🂡" * 9) for n in range(400)))
        desk.count(map(result, range(300)))
        for device in desk, laptop:
            device.sync(wire.url)
        self.assertGreater(path.stat().st_size, 3 * PAGE)
        self.assertEqual((laptop.results(), laptop.texts()), (desk.results(), desk.texts()))
        self.assertLessEqual(max(max(sizes) for _, _, *sizes in wire.seen), PAGE)
        append(path, title("on"))
        desk.count([result(300)])
        for requests, most_bytes in (4, 2000), (2, 400):
            wire.clear()
            for device in desk, laptop:
                device.sync(wire.url)
            self.assertEqual(len(wire.seen), requests)
            self.assertLess(sum(sum(sizes) for _, _, *sizes in wire.seen), most_bytes)
        self.assertEqual((laptop.results(), laptop.texts()), (desk.results(), desk.texts()))

    def test_a_cut_sync_goes_on(self):
        desk, laptop = self.devices(2)
        wire = self.wire()
        desk.count(map(result, range(300)))
        desk.save(new_game() + title("x" * 150) * 400)

        def cut_the_fourth(path):
            nonlocal left
            left -= 1
            if left < 0:
                raise ConnectionError

        wire.before = cut_the_fourth
        for device in desk, laptop:
            for tries in range(1, 20):
                left = 3 if device is desk else 7
                if device.try_sync(wire.url)[0] == 0:
                    break
            self.assertIn(tries, range(2, 19))
        self.assertEqual((laptop.results(), laptop.texts()), (desk.results(), desk.texts()))

    def test_copies_that_part_both_stay(self):
        desk, laptop = self.shared_game()
        for device, word in (desk, "left"), (laptop, "right"):
            append(device.paths()[0], title(word))
        self.assertEqual([device.sync()["parted"] for device in (desk, laptop, desk, laptop)], [0, 1, 1, 0])
        self.assertEqual((len(desk.texts()), desk.texts()), (2, laptop.texts()))
        desk.delete(desk.paths()[0])
        for device in desk, laptop:
            device.sync()
            self.assertEqual([text[-8:] for text in device.texts()], ['right"}\n'])

    def test_a_deleted_game_does_not_come_back(self):
        for remove in (lambda device, path: device.delete(path)), (lambda device, path: path.unlink()):
            desk, laptop = self.shared_game()
            fresh, = self.devices(1, desk.person)
            old = laptop.texts()
            fresh.save(old[0])
            append(desk.paths()[0], title("further"))
            desk.sync()
            append(desk.paths()[0], title("never sent"))
            remove(desk, desk.paths()[0])
            for device in desk, laptop, fresh, desk:
                device.sync()
                self.assertEqual(device.texts(), [])
            self.assertEqual((laptop.texts(laptop.trash), fresh.texts(fresh.trash)), (old, old))

    def test_a_game_that_is_put_back_or_played_on_returns(self):
        desk, laptop = self.shared_game()
        path = desk.paths()[0]
        trashed = desk.delete(path)
        for device in desk, laptop:
            device.sync()
        trashed.rename(path)
        for device in desk, laptop:
            device.sync()
        self.assertEqual((len(laptop.texts()), laptop.texts()), (1, desk.texts()))
        desk.delete(path)
        append(laptop.paths()[0], title("played on"))
        for device in desk, laptop, desk:
            device.sync()
        self.assertEqual((len(laptop.texts()), laptop.texts()), (1, desk.texts()))

    def test_what_is_lost_is_not_deleted(self):
        desk, laptop = self.shared_game()
        desk.count([result(1)])
        for lose in (lambda: shutil.rmtree(desk.games), lambda: desk.ledger.unlink(),
                     lambda: shutil.rmtree(desk.folder / "sync"),
                     lambda: (desk.folder / "sync/state").write_bytes(bytes(range(256)))):
            desk.sync()
            lose()
            for device in desk, laptop:
                device.sync()
                self.assertEqual((len(device.texts()), device.results()), (1, [result(1)]))

    def test_a_folder_that_is_lost_and_made_again_deletes_nothing(self):
        desk, laptop = self.shared_game()
        shutil.rmtree(desk.games)
        desk.games.mkdir()
        desk.save(new_game())
        for device in desk, laptop:
            device.sync()
            self.assertEqual(len(device.texts()), 2)

    def test_a_game_in_play_waits(self):
        desk, laptop = self.shared_game()
        append(desk.paths()[0], title("on"))
        desk.sync()
        with laptop.paths()[0].open() as playing:
            fcntl.flock(playing, fcntl.LOCK_EX)
            self.assertEqual(laptop.sync()["in_use"], 1)
            self.assertNotEqual(laptop.texts(), desk.texts())
        laptop.sync()
        self.assertEqual(laptop.texts(), desk.texts())

    def test_files_as_editors_save_them(self):
        desk, laptop = self.devices(2)
        games = sorted(new_game() for _ in range(3))
        desk.save("").write_bytes(b"\xef\xbb\xbf" + games[0].replace("\n", "\r\n").encode())
        desk.save("").write_bytes(games[1].encode("utf-16"))
        desk.save(games[2] + '{"type":"tit')
        desk.save("no game")
        self.assertEqual((desk.sync()["left_out"], laptop.sync()["left_out"], laptop.texts()), (1, 0, games))

    def test_an_old_token_is_refreshed_once(self):
        device, = self.devices(1)
        wire = self.wire()
        device.person.access = device.person.token("access", lasts=-1)
        device.sync(wire.url)
        self.assertEqual([path.split("?")[0] for _, path, *_ in wire.seen],
                         ["/api/sync/pull", "/api/auth/refresh", "/api/sync/pull"])
        wire.clear()
        wire.before = lambda path: "sync" in path and (401, {"error": "BAD_TOKEN", "message": "No."}, {})
        self.assertEqual((device.try_sync(wire.url)[0], len(wire.seen)), (3, 3))

    def test_the_server_is_a_stranger(self):
        device, = self.devices(1)
        wire, game = self.wire(), new_game()
        device.save(game)
        device.sync()

        def item(text, **members):
            return {"copy": 9, "id": sha(text.split("\n")[0]), "digest": sha(text), "bytes": len(text),
                    "offset": 0,
                    "text": text} | members

        for lie in ({"results": ["nonsense"]}, {"results": [7]}, {"games": 7}, {"games": [7]},
                    {"cursor": None},
                    {"more": True}, {"games": [item(new_game(), id="../../escape")]},
                    {"games": [item(new_game(), bytes=1 << 40)]},
                    {"games": [item(new_game(), digest=sha(""))]},
                    {"games": [item("#!/bin/sh\n")]}, {"games": [item(game + '{"type":"action"}\n')]}):
            wire.after = lambda path, answer: answer | lie
            device.try_sync(wire.url)
            self.assertEqual((device.texts(), device.results()), ([game], []), lie)
        self.assertEqual({path.name for path in device.home.iterdir()}, {"roundhouse"})

    def test_the_server_checks_what_it_is_sent(self):
        ada, game = Person(self.server), new_game()
        copy = {"id": sha(game.split("\n")[0]), "digest": sha(game), "bytes": len(game), "text": game}
        for page in ({"results": ["nonsense"]}, {"deleted": ["x"]}, {"games": [7]},
                     {"games": [{"text": "hello\n"}]},
                     *({"games": [copy | lie]} for lie in ({"digest": sha("")}, {"id": sha("")}, {"bytes": 9},
                                                           {"offset": -1}, {"bytes": 1 << 40}))):
            self.assertRefused(ada.request("POST", "sync/push", {"results": [result(1)]} | page), 400,
                               "BAD_REQUEST")
        self.assertEqual(ada.holdings(), ([], []))

    def test_a_full_account_loses_nothing(self):
        with new_server("--limit", "account-bytes=9000") as server:
            desk, = self.devices(1, Person(server))
            first = desk.save(new_game() + title("x" * 150) * 25)
            desk.sync()
            before = desk.person.holdings()
            desk.save(new_game() + title("y" * 150) * 25)
            status, _, message = desk.try_sync()
            self.assertEqual((status, desk.person.holdings(), len(desk.texts())), (3, before, 2))
            self.assertIn("account-bytes", message)
            desk.delete(first)
            desk.sync()
            self.assertEqual(desk.person.holdings()[1], [sha(desk.texts()[0])])


unittest.main()
