"""A starter port of Enchantoria: the adapter, and an engine that has only the Draw Phase so far.

    turnspec check enchantoria --only draw -- python3 port.py
"""

import json
import sys
from typing import Any, Optional

Json = dict[str, Any]

GAME = "enchantoria"
HELLO = {"protocol": 1, "name": "python-starter", "edition": 2}

BOUND = 1_000_000_000
WORD = 0xFFFFFFFF


class Engine:
    """Replace this with calls into your own engine."""

    def __init__(self, state: Json, cards: Json) -> None:
        self.state = state
        self.cards = cards

    def advance(self) -> None:
        """Runs the step at `at`, and moves `at` on."""
        living = [player for player in self.state["players"] if not player["eliminated"]]
        if self.state["at"] == "draw.cards":
            for player in living:
                self.fill_hand(player)
            self.state["at"] = "draw.mana"
        elif self.state["at"] == "draw.mana":
            for player in living:
                player["mana"] = min(player["mana"] + 2, BOUND)  # en.draw.mana
            self.state["at"] = "preparation.recycle"
        else:
            raise NotImplementedError(self.state["at"])

    def input(self, given: Json) -> Optional[str]:
        """Returns a refusal's code, or None for an input that is accepted."""
        if self.state["at"].startswith("draw."):
            return "wrong-step"
        raise NotImplementedError(given["do"])

    def fill_hand(self, player: Json) -> None:
        while len(player["hand"]) < 5 and (player["deck"] or player["discard"]):  # en.draw.fill-hand
            if not player["deck"]:  # en.draw.reshuffle
                player["deck"], player["discard"] = player["discard"], []
                self.shuffle(player["deck"])
            player["hand"].append(player["deck"].pop(0))

    def shuffle(self, pile: list[str]) -> None:
        for i in range(len(pile) - 1, 0, -1):  # en.draw.shuffle
            j = self.below(i + 1)
            pile[i], pile[j] = pile[j], pile[i]

    def below(self, n: int) -> int:
        """xoshiro128**, as in spec/arithmetic.md."""
        s0, s1, s2, s3 = self.state["rng"]
        output: int = rotate(s1 * 5 & WORD, 7) * 9 & WORD
        s2 ^= s0
        s3 ^= s1
        self.state["rng"] = [s0 ^ s3, s1 ^ s2, s2 ^ (s1 << 9 & WORD), rotate(s3, 11)]
        return output * n >> 32


def rotate(word: int, bits: int) -> int:
    return (word << bits | word >> 32 - bits) & WORD


class Adapter:
    """The port protocol. It holds no rules, so it serves any engine."""

    engine: Engine

    def answer(self, request: Json) -> Json:
        if request["op"] == "hello":
            if request["game"] != GAME:
                raise NotImplementedError(request["game"])
            return HELLO
        if request["op"] == "load":
            self.engine = Engine(request["state"], request["cards"])
            return {"ok": True}
        if request["op"] == "input":
            code = self.engine.input(request["input"])
            return {"refused": code} if code else {"ok": True}
        if request["op"] == "advance":
            self.engine.advance()
        elif request["op"] != "state":
            raise NotImplementedError(request["op"])
        return {"state": self.engine.state}

    def serve(self) -> None:
        for line in sys.stdin.buffer:
            try:
                reply = self.answer(json.loads(line))
            except NotImplementedError as missing:
                reply = {"unsupported": f"not written yet: {missing}"}
            except Exception as error:
                reply = {"error": repr(error)}
            print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    Adapter().serve()
