// The starter ports in Python and C++, which have the Draw Phase and nothing else.
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT, TURNSPEC, check, exits } from "./support.js";

const STARTERS = {
  Python: ["python3", join(ROOT, "impl/ports/python/port.py")],
  "C++": [join(dirname(TURNSPEC), "starter-port")],
};

for (const [language, command] of Object.entries(STARTERS)) {
  test(`the ${language} starter passes the Draw Phase, and says what it lacks`, () => {
    const { report } = exits(0, check("enchantoria", ["--only", "draw", "--strict", "--cases", 80], command));
    assert.deepEqual(report.clauses.unexercised.filter((id) => id.startsWith("en.draw.")), []);

    assert.match(exits(0, check("enchantoria", ["--cases", 5], command)).stdout, /Not checked in combat[^]*has a partial result/);
    exits(2, check("enchantoria", ["--only", "discard", "--cases", 5], command));
    exits(2, check("sanctum", [], command));
  });
}
