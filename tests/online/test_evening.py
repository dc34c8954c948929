"""Two windows and a terminal play whole games at a real server, through a restart of it and of one
window. A quick run plays only a short game of Wizard, which stand-ins finish after the restarts."""

import json
import subprocess
import time
from pathlib import Path

from depth import rounds
from driver import PATIENCE_SECONDS, wait_for
from player import Player, move_in_station_master, move_in_wizard
from seats import Case
from terminal import Terminal

MOVES_BETWEEN_RESTARTS = 2


class Evening(Case):
    def sit_down(self, game):
        self.ann.action("win.play-online", repr(game))
        self.ann.enter("^Or a server’s address", self.server.url)
        link = self.ann.link()
        self.bo.join(link)
        self.ann.wait("^Bo$")
        self.terminal = Terminal(self, "join", link, "--name", "Cy", "--bot", "greedy")
        self.ann.click("^Start$")
        self.onlooker = self.join(link[-6:], watch=True)
        self.onlooker.until(lambda: self.onlooker.game)

    def turn(self):
        """The window that is to act, or None at the end."""
        game = self.onlooker.until(lambda: self.onlooker.game["seat"] != 2).game
        return None if game["over"] else (self.ann, self.bo)[game["seat"]]

    def play(self, move, most):
        """A click that comes before the window has heard of its turn does nothing, and is repeated."""
        for _ in range(most):
            if not (player := self.turn()):
                return
            revision, started, tried = self.onlooker.game["revision"], time.monotonic(), 0
            while self.onlooker.catch_up().game["revision"] == revision:
                self.assertLess(time.monotonic() - started, PATIENCE_SECONDS, player.log())
                if time.monotonic() - tried > 0.2:
                    move(player)
                    tried = time.monotonic()
                time.sleep(0.02)

    def restart_server(self):
        self.server.kill()
        self.ann.wait("^Reconnecting…")
        self.server.start()
        self.onlooker.connect().until(lambda: all(seat["connected"] for seat in self.onlooker.lobby["seats"]))
        wait_for(lambda: not self.ann.find("^Reconnecting…"), "the banner to go")

    def restart_window(self):
        self.bo.crash()
        self.onlooker.until(lambda: not self.onlooker.lobby["seats"][1]["connected"])
        self.bo.open().click(f"^Table {self.onlooker.code} on")
        self.bo.wait("^Board$")

    def check_libraries(self, game):
        scores = self.onlooker.until(lambda: self.onlooker.game["over"]).game["scores"]
        for seat, player in enumerate((self.ann, self.bo)):
            result, = wait_for(lambda: [each for each in player.results() if each["game"] == game],
                               "a result")
            self.assertEqual(result.get("score", 0), scores[seat])
            self.assertEqual(list(player.data().glob("seats/*")), [])
        for holder in self.ann, self.bo, self.terminal.finish():
            path = holder.saved_games()[-1]
            subprocess.run([Path(self.build, "src/cli/roundhouse-cli"), "verify", path], check=True,
                           stdout=subprocess.DEVNULL)
            seats = json.loads(path.read_text().splitlines()[0])["seats"]
            self.assertEqual([seat["name"] for seat in seats], ["Ann", "Bo", "Cy"])
        self.ann.press("Study$")
        self.ann.wait("^Real game$")

    def test_an_evening(self):
        self.serve()
        self.ann = Player.arrive(self, "Ann", game_options=repr({
            "wizard": "seats=3" + rounds(" length=short", ""),
            "station-master": "seats=3 mode=competitive days=3"}))
        self.bo = Player.arrive(self, "Bo")
        games = [("wizard", move_in_wizard), ("station-master", move_in_station_master)]
        for game, move in rounds(games[:1], games):
            self.sit_down(game)
            for restart in self.restart_server, self.restart_window:
                self.play(move, MOVES_BETWEEN_RESTARTS)
                restart()
            self.play(move, rounds(2 * MOVES_BETWEEN_RESTARTS, 100000))
            for player in rounds((self.ann, self.bo), ()):
                player.click("^Players$")
                player.press("^Let a Bot Play$")
            self.check_libraries(game)
        self.ann.leave()
        self.bo.leave()


Case.main()
