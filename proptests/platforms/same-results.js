// What every build has to do exactly as the usual one does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES, ROOT, exits, jsonLines, readJson, run, tempFolder } from "../e2e/support.js";
import { AWKWARD, USUAL } from "./support.js";

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** A whole trace would be too long for a message. */
function assertSameLines(actual, expected, what) {
  const [found, wanted] = [actual.split("\n"), expected.split("\n")];
  const index = wanted.findIndex((line, at) => line !== found[at]);
  assert.equal(found[index], wanted[index], `${what}, line ${index + 1}`);
  assert.equal(found.length, wanted.length, what);
}

async function playInLockstep(host, guest, seed) {
  const red = host.start(["host", "--seed", seed]);
  const [, address] = /^listening on (.*)$/.exec(await red.firstLine);
  return Promise.all([red.ended, guest.start(["join", address]).ended]);
}

export function testSameResults(build, { lockstepGames = 2 } = {}) {
  for (const game of GAMES) {
    test(`${game}: 20 seeds give the same traces, with the same sums`, () => {
      for (const seed of seeds(20)) {
        const [trace, usual] = [build, USUAL].map((one) => exits(0, one.run(["simulate", game, "--seed", seed])).stdout);
        assertSameLines(trace, usual, `seed ${seed}`);
        if (game === "sanctum") assert.match(trace, /"sums":\[[1-9]\d*(,\d+){6}\]/);
      }
    });

    test(`${game}: every scenario passes`, () => {
      const folder = join(ROOT, "spec", game, "scenarios");
      const [said, usual] = [build, USUAL].map((one) => exits(0, one.run(["run", "."], { cwd: folder })).stdout);
      assert.equal(said.trimEnd().split("\n").at(-1), usual.trimEnd().split("\n").at(-1));
    });

    test(`${game}: a check generates the same cases, and is given the same replies`, () => {
      const [transcript, usual] = [build, USUAL].map((one) => {
        const cwd = tempFolder();
        const options = ["--strict", "--no-scenarios", "--cases", 20, "--transcript", "transcript.jsonl"];
        exits(0, one.run(["check", game, ...options, "--", ...one.port(one.program, "serve", game)], { cwd }));
        return readFileSync(join(cwd, "transcript.jsonl"), "utf8");
      });
      assertSameLines(transcript, usual, "the transcript");
    });
  }

  test("sanctum: each other realm gives the same trace", () => {
    for (const realm of ["volgaria", "badlands", "great-frost", "arboria", "random"]) {
      const [trace, usual] = [build, USUAL].map((one) => exits(0, one.run(["simulate", "sanctum", "--realm", realm, "--seed", 1])).stdout);
      assertSameLines(trace, usual, realm);
    }
  });

  test("verify passes a true log, and blames a false one alike", () => {
    const trace = exits(0, USUAL.run(["simulate", "enchantoria", "--seed", 3])).stdout;
    const lines = jsonLines(trace);
    for (const { state } of lines.slice(1)) if (state?.at === "preparation.recycle") state.players[0].mana += 1;
    const wrong = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
    const cwd = tempFolder({ [`logs/${AWKWARD}/game.jsonl`]: trace, "logs/wrong/game.jsonl": wrong });

    exits(0, build.run(["verify", "-"], { input: trace }));
    const [report, usual] = [build, USUAL].map((one) => {
      exits(1, one.run(["verify", "logs", "--json", "report.json"], { cwd }));
      return readJson(join(cwd, "report.json"));
    });
    assert.equal(report.passed, 1);
    assert.equal(JSON.stringify(report.failures).replaceAll("\\\\", "/"), JSON.stringify(usual.failures));
  });

  for (const words of [["site"], ["init", "sanctum", "--language", "csharp"]]) {
    test(`${words[0]} writes the same files, byte for byte`, () => {
      const cwd = tempFolder();
      exits(0, build.run([...words, "--out", AWKWARD], { cwd }));
      exits(0, USUAL.run([...words, "--out", "usual"], { cwd }));
      exits(0, run(["diff", "--recursive", "--brief", AWKWARD, "usual"], { cwd }));
    });
  }

  test(`its replica plays the usual one to the end of ${lockstepGames} games, from either seat`, async () => {
    for (const seed of seeds(lockstepGames)) {
      const sides = await (seed % 2 === 1 ? playInLockstep(build, USUAL, seed) : playInLockstep(USUAL, build, seed));
      for (const side of sides) assert.match(exits(0, side).stdout, /The game ended in turn .* Every checksum agreed/);
    }
  });
}
