"""Three computers play, delete and sync in random order, through dropped connections and kills."""

import random
import threading
import unittest

from world import LONG, Case, append, new_game, result, title


class Story:
    def __init__(self, case, seed):
        self.case, self.random = case, random.Random(seed)
        self.devices, self.wire = case.devices(3), case.wire()
        self.results, self.written, self.deleted = set(), set(), set()
        self.serial = 0

    def words(self):
        self.serial += 1
        return title(f"{self.serial} é\"" * 20) * self.random.choice([1, 1, 1, 40])

    def deal(self, device):
        words = self.words()
        self.written.add(device.save(new_game(f"game {self.serial}") + words).read_text())

    def play(self, device):
        for path in self.random.sample(device.paths(), min(2, len(device.paths()))):
            append(path, self.words())
            self.written.add(path.read_text())

    def finish(self, device):
        lines = [result(len(self.results) + n) for n in range(self.random.choice([1, 1, 60]))]
        self.results.update(lines)
        device.count(lines)

    def delete(self, device):
        if device.paths():
            self.deleted.add(device.delete(self.random.choice(device.paths())).read_text())

    def sync(self, device):
        before = set(device.results())
        device.try_sync(self.wire.url)
        self.case.assertLessEqual(before, set(device.results()))

    def sync_badly(self, device):
        """Something goes wrong at one of the requests: before the server has it, or after."""
        left, delay = self.random.randrange(4), self.random.random() * 0.01
        kill = threading.Timer(delay, lambda: device.process.kill())

        def drop():
            raise ConnectionError

        def kill_server():
            self.case.server.kill()
            self.case.server.start()
            drop()

        mishap = self.random.choice([drop, drop, kill.run, kill.start, kill.start, kill_server])

        def count_down(path, answer=None):
            nonlocal left
            left -= 1
            if left == -1:
                mishap()
            return answer

        setattr(self.wire, self.random.choice(["before", "after", "after"]), count_down)
        self.sync(device)
        kill.cancel()
        if kill.is_alive():
            kill.join()
        self.wire.clear()

    def tell(self, steps):
        for _ in range(steps):
            self.random.choice([self.deal, self.play, self.play, self.finish, self.delete, self.sync,
                                self.sync,
                                self.sync_badly, self.sync_badly])(self.random.choice(self.devices))
        # A deletion may only meet its copy in the second round, and reach the others in the third.
        for device in self.devices * 3:
            device.sync()


class Devices(Case):
    flags = ("--limit", "body-bytes=8192")

    def test_all_end_equal_with_nothing_lost(self):
        for seed in range(40 if LONG else 1):
            with self.subTest(seed=seed):
                story = Story(self, seed)
                story.tell(120 if LONG else 70)
                alive = {text for text in story.written
                         if not any(gone.startswith(text) for gone in story.deleted)}
                texts = story.devices[0].texts()
                for device in story.devices:
                    self.assertEqual(device.results(), sorted(story.results))
                    self.assertEqual(device.texts(), texts)
                    self.assertEqual([path.name for path in device.games.glob(".sync-*")], [])
                self.assertEqual(texts, sorted(text for text in alive
                                               if not any(other != text and other.startswith(text)
                                                          for other in alive)))
                self.assertTrue(story.deleted and texts)


unittest.main()
