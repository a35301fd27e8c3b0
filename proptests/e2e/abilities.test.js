// The kit bends to engines with real limits: each passes when it is right, and is still caught when it is wrong.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { FAULTS } from "./fixtures/faults.js";
import { rerun } from "./fixtures/planted.js";
import { MATH_RANDOM, limitedPort, portReplying } from "./fixtures/ports.js";
import { GAMES, PORT, ROOT, check, exits, portWith, readJson, tempFile } from "./support.js";

const FACTS = {
  enchantoria: {
    // Some written scenarios, so that cases which have to start earlier are among them.
    sample: ["--scenario", join(ROOT, "spec/enchantoria/scenarios/discard"), "--cases", 6],
    firstStep: "draw.cards",
    fault: "healing past the cap",
    phaseSteps: ["discard.resolve", "discard.decay", "discard.cards"],
    bookkeeping: ["casts", "next_unit", "fresh", "effect", "target"],
    unkept: ["max_health", "/players/*/max_health"],
    firstPhase: "draw",
    earlyFault: "3 mana a turn",
    cheatingChance: ["random.js", "[items[other], items[index]];", "[items[other], items[other]];"],
  },
  sanctum: {
    sample: ["--scenario", join(ROOT, "spec/sanctum/scenarios/garbage"), "--cases", 6],
    firstStep: "start.experience",
    fault: "the dead never deleted",
    phaseSteps: ["garbage.after-combat", "garbage.delete"],
    bookkeeping: ["swamp_exits", "heroes", "guests", "captured", "next_id", "mana_due", "mana_bonus", "delta",
      "offers_draw", "heading", "home", "foes", "boosts", "granted", "guest", "hand_slot"],
    unkept: ["chat", "/chat"],
    firstPhase: "start",
    earlyFault: "a tie that changes initiative",
    cheatingChance: ["sanctum/victims.js", "opponent.victim = drawer;", "opponent.victim = drawer; if (opponents.length > 1) opponent.minion.hp += 500;"],
  },
};

function assertCaught(result, { step, clause }) {
  const found = exits(1, result).report.failures.map((failure) => [failure.step, failure.clause]);
  assert.deepEqual(found, [[step, clause]], result.stdout);
}

for (const game of GAMES) {
  const facts = FACTS[game];
  const { sample } = facts;
  const fault = FAULTS[game][facts.fault];
  const starterCards = readJson(join(ROOT, "spec", game, "cards.json"));

  const ENGINES = {
    "stops at phases": [{ stops: "phase" }],
    "stops at phases and runs on after an input": [{ stops: "phase", runsOn: true }],
    "stops only for input": [{ stops: "input" }],
    "cannot be loaded in mid-turn": [{ loads: [facts.firstStep] }],
    "cannot be loaded in mid-turn and runs on to the next input": [{ loads: [facts.firstStep], stops: "input", runsOn: true }],
    "has its cards built in": [{ cards: starterCards }],
    "draws with Math.random": [{ rng: "own", drops: ["rng"] }, MATH_RANDOM],
    "logs to stdout, with other codes and JSON habits": [{ logs: true, habits: true }],
    "shows no bookkeeping": [{ drops: facts.bookkeeping }],
  };
  for (const [name, [limits, ...edits]] of Object.entries(ENGINES)) {
    test(`${game}: an engine that ${name}`, () => {
      const { report } = exits(0, check(game, sample, limitedPort(limits, ...edits)));
      assert.ok(report.passed > report.skipped && report.excused === 0);
      assert.equal(report.by_chance > 0, limits.rng === "own");

      const result = check(game, sample, limitedPort(limits, ...edits, ...fault.edits));
      if (limits.stops === "input") {
        // Over a whole turn several rules touch the field, and the report can only list them.
        const [failure, ...others] = exits(1, result).report.failures;
        assert.ok(others.length === 0 && failure.steps.includes(fault.step) && failure.related.includes(fault.clause));
      } else {
        assertCaught(result, fault);
      }
      if (limits.stops === "phase") {
        assert.deepEqual(result.report.failures[0].steps.slice(limits.runsOn ? -facts.phaseSteps.length : 0), facts.phaseSteps);
        assert.ok(result.stdout.includes(`..${facts.phaseSteps.at(-1)}, turn`));
      }
      if (limits.loads) exits(1, rerun(result));
    });
  }

  test(`${game}: what an own generator decides has to be possible`, () => {
    const options = ["--no-scenarios", "--cases", 30, "--fail-fast", "--no-shrink"];
    const { report } = exits(1, check(game, [...options, "--only", game === "sanctum" ? "combat" : "draw"],
      limitedPort({ rng: "own" }, facts.cheatingChance)));
    assert.equal(report.failures[0].kind, "impossible");
  });

  test(`${game}: Math.random fails unless the hello owns up to it`, () => {
    exits(1, check(game, ["--no-scenarios", "--fail-fast", "--no-shrink"], limitedPort({}, MATH_RANDOM)));
  });

  test(`${game}: --strict misses the bookkeeping`, () => {
    exits(1, check(game, [...sample, "--strict", "--fail-fast", "--no-shrink"], limitedPort({ drops: facts.bookkeeping })));
  });

  test(`${game}: --cards gives the reference a team's own definitions`, () => {
    const own = game === "sanctum"
      ? { zap: { house: "mind", type: "manifestation", target: "minion", effects: [{ op: "damage", amount: 3 }] } }
      : { zap: { cost: 1, effects: [{ op: "damage", amount: 3 }] } };
    const options = ["--no-scenarios", "--cases", 6, "--fail-fast", "--no-shrink"];
    const withCards = [...options, "--cards", tempFile("cards.json", own)];
    exits(0, check(game, withCards, limitedPort({ cards: own })));
    assert.match(check(game, options, limitedPort({ cards: own })).stdout, /"zap".*--cards/);

    own.zap.effects[0].amount = 2;
    assert.match(exits(1, check(game, withCards, limitedPort({ cards: own }))).stdout, /damage/i);
  });

  test(`${game}: a missing field fails, unless it is ignored`, () => {
    const [key, pointer] = facts.unkept;
    const { stdout } = exits(1, check(game, sample, limitedPort({ drops: [key] })));
    assert.ok(stdout.includes(`--ignore ${pointer.includes("*") ? `'${pointer}'` : pointer}`), stdout);
    exits(0, check(game, [...sample, "--ignore", pointer], limitedPort({ drops: [key] })));
    assertCaught(check(game, [...sample, "--ignore", pointer], limitedPort({ drops: [key] }, ...fault.edits)), fault);
  });

  test(`${game}: --only checks the half that is written`, () => {
    const limits = { written: [facts.firstPhase] };
    const options = ["--no-scenarios", "--cases", 6, "--fail-fast"];
    const only = [...options, "--only", facts.firstPhase];
    assert.match(exits(1, check(game, options, limitedPort(limits))).stdout, /is not written yet/);
    const { report } = exits(0, check(game, only, limitedPort(limits)));
    assert.ok(report.clauses.exercised > 0 && report.clauses.unexercised.includes(fault.clause));
    const early = FAULTS[game][facts.earlyFault];
    assertCaught(check(game, ["--cases", 0, "--only", facts.firstPhase], limitedPort(limits, ...early.edits)), early);
  });

  test(`${game}: a waived fault does not hide a later one`, () => {
    const early = FAULTS[game][facts.earlyFault];
    const port = limitedPort({ loads: [facts.firstStep, facts.phaseSteps[0]] }, ...early.edits, ...fault.edits);
    const result = check(game, [...sample, "--waive", early.clause], port);
    assertCaught(result, fault);
    assert.ok(result.report.excused > 0 && result.report.clauses.unexercised.includes(early.clause));
  });
}

test("an own generator may decide bookkeeping that the engine does not show", () => {
  const port = limitedPort({ rng: "own", drops: FACTS.sanctum.bookkeeping }, ["random.js", "const output = nextOutput(rng);", "const output = ~nextOutput(rng);"]);
  assert.ok(exits(0, check("sanctum", ["--scenario", "sanctum/twice-monster"], port)).report.by_chance > 0);
});

test("an own generator breaks no invariant when a spell's cover is lost in mid-step", () => {
  const options = ["curse-ends-between-fights", "waterwalk-left-behind"].flatMap((name) => ["--scenario", `sanctum/${name}`]);
  assert.equal(exits(0, check("sanctum", options, limitedPort({ rng: "own" }))).report.by_chance, 2);
});

test("a stat that passes the bound is laid to the bound's clause", () => {
  const port = portWith(["sanctum/stats.js", "stats.fairLevel = add(stats.fairLevel, changes.level ?? 0);", "stats.fairLevel += changes.level ?? 0;"]);
  const { report } = exits(1, check("sanctum", ["--cases", 0, "--only", "spells", "--no-shrink"], port));
  assert.equal(report.failures[0].clause, "sa.state.bound");
});

test("--only CLAUSE sees its clause broken behind another field, and behind an error", () => {
  const mana = "player.mana = add(player.mana, MANA_PER_TURN);";
  const both = portWith(["enchantoria/draw.js", mana, "player.mana += 3; player.health = 1;"]);
  const result = check("enchantoria", ["--scenario", "enchantoria/two-mana", "--only", "en.draw.mana"], both);
  assertCaught(result, { step: "draw.mana", clause: "en.draw.mana" });

  const throwing = portWith(["enchantoria/draw.js", "shuffle(state.rng, player.deck);", "if (player.deck.length) throw new Error();"]);
  const { report } = exits(1, check("enchantoria", ["--cases", 0, "--only", "en.draw.reshuffle"], throwing));
  assert.equal(report.failures[0].kind, "error");
});

const FEW = ["--no-scenarios", "--cases", 5];
const EMPTY_RUNS = {
  "no cases": [["--no-scenarios", "--cases", 0], PORT],
  "a shard without cases": [[...FEW, "--shard", "9/9"], PORT],
  "every field ignored": [[...FEW, "--ignore", "/*"], PORT],
  "a port that can be loaded nowhere": [FEW, limitedPort({ loads: [] })],
  "a port that supports no load": [FEW, portReplying(`if (loads > 0) return write('{"unsupported":"not yet"}\\n');`)],
  "a port that supports no step": [[...FEW, "--only", "draw.mana"], portReplying(`if (request.op === "advance") return write('{"unsupported":"not yet"}\\n');`)],
  "every load waived": [[...FEW, "--waive", "en.state.load"], limitedPort({ drops: ["players"] })],
  "every load known to fail": [[...FEW, "--known-failing", tempFile("known.txt", "en.state.load")], limitedPort({ drops: ["players"] })],
};
for (const [name, [options, port]] of Object.entries(EMPTY_RUNS)) {
  test(`no empty pass with ${name}`, () => {
    assert.match(exits(2, check("enchantoria", options, port)).stdout, /nothing was compared/);
  });
}

test("unsupported cases are skipped and counted, and the process lives on", () => {
  const port = portReplying(`if (request.op === "load" && loads % 2 === 0) return write('{"unsupported":"not yet"}\\n');`);
  const { report } = exits(0, check("enchantoria", ["--no-scenarios", "--cases", 6], port));
  assert.deepEqual([report.passed, report.skip_reasons], [3, { "unsupported: not yet": 3 }]);
});

test("a clause whose field is ignored is not exercised, and --min-clauses notices", () => {
  const options = ["--scenario", "enchantoria/two-mana"];
  const { exercised } = exits(0, check("enchantoria", options, PORT)).report.clauses;
  exits(0, check("enchantoria", [...options, "--min-clauses", exercised], PORT));

  const wrong = portWith(...FAULTS.enchantoria["3 mana a turn"].edits);
  const { report, stdout } = exits(1, check("enchantoria", [...options, "--min-clauses", exercised, "--ignore", "/players/*/mana"], wrong));
  assert.deepEqual(report.failures, []);
  assert.ok(report.clauses.unexercised.includes("en.draw.mana"));
  assert.match(stdout, /--min-clauses asks for/);
});
