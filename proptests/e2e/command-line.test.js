import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES, TURNSPEC, exits, readJson, run, tempFolder, turnspec } from "./support.js";

const inShell = (line, options) => run(["bash", "-c", line, "bash", TURNSPEC], options);

test("--version gives the release, the protocol and the format", () => {
  assert.match(exits(0, turnspec(["--version"])).stdout, /^turnspec \d+\.\d+\.\d+ \(protocol 1, format 1\)\n$/);
});

test("every command's help has an example", () => {
  const commands = [...exits(0, turnspec(["--help"])).stdout.matchAll(/^ {2}([a-z]+) {2,}[A-Z]/gm)].map((match) => match[1]);
  assert.ok(commands.length >= 9, commands);
  for (const command of commands) assert.ok(exits(0, turnspec([command, "--help"])).stdout.includes(`Example: turnspec ${command} `), command);
});

test("a wrong call exits 2, and a misspelt name gets the nearest", () => {
  for (const [words, message] of [
    ["", "a command is missing"],
    ["chekc", 'did you mean "check"?'],
    ["serve sanctun", 'did you mean "sanctum"?'],
    ["spec EN.DRAW.MANA", 'did you mean "en.draw.mana"?'],
    ["spec en.draw.manna", 'did you mean "en.draw.mana"?'],
    ["simulate sanctum --sed 1", 'did you mean "--seed"?'],
    ["simulate sanctum --seed -1", "is not a whole number"],
    ["check sanctum", "the port's command is missing"],
    ["check sanctum --timeout 0 -- true", "seconds above 0"],
    ["check sanctum --shard 3/2 -- true", "give I/N"],
    ["check sanctum --shard 1/2000000000 -- true", "N up to 1000000000"],
    ["host --offer-draw 9999999999", "from 1 to 2147483647"],
    ["host --drill terrain@9999999999", "from 1 to 2147483647"],
    ["check sanctum --waive sa.start.manna -- true", 'did you mean "sa.start.mana"?'],
    ["vectors sanctum", "--out is required"],
  ]) {
    const { stderr } = exits(2, turnspec(words.split(" ").filter(Boolean)));
    assert.ok(stderr.includes(message), `${words}: ${stderr}`);
  }
});

test("spec lists clauses, and shows one with its provenance, source and scenarios", () => {
  const ids = (...words) => exits(0, turnspec(["spec", ...words])).stdout.trimEnd().split("\n").map((line) => line.split(" ")[0]);
  assert.deepEqual(ids(), GAMES.flatMap((game) => ids(game)));
  assert.deepEqual(ids("draw.mana"), ["en.draw.mana", "en.draw.mana-carries"]);
  const { stdout } = exits(0, turnspec(["spec", "en.discard.decay-skips-fresh"]));
  assert.match(stdout, /\(stated\)\nSource: Rulebook 5\.2\.4[^]*keeps its full duration[^]*enchantoria\/fresh-effect/);
});

test("a closed pipe ends a command quietly, and a full disk is an error", () => {
  assert.equal(inShell('"$1" simulate sanctum | head -c 1').stderr, "");
  assert.match(exits(2, inShell('"$1" spec > /dev/full')).stderr, /stdout: cannot be written: No space left/);
});

test("a report that cannot be written whole is not left in part", () => {
  const cwd = tempFolder({ "report.json": { old: true } });
  const { stderr } = exits(2, inShell('ulimit -f 1; "$1" check enchantoria --only draw.mana --cases 1 --json report.json -- "$1" serve enchantoria', { cwd }));
  assert.match(stderr, /report\.json: cannot be written/);
  assert.deepEqual(readdirSync(cwd), []);
});

test("colour and progress appear only on a terminal, and NO_COLOR is respected", () => {
  const words = [TURNSPEC, "check", "enchantoria", "--scenario", "enchantoria/four-mana", "--", TURNSPEC, "serve", "enchantoria"];
  const onTerminal = (env) => run(["python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])", ...words], { env: { PATH: process.env.PATH, TERM: "xterm", ...env } }).stdout;
  assert.ok(onTerminal({}).includes("\u001b[32m") && onTerminal({}).includes("Case 1 of 1"));
  assert.ok(!onTerminal({ NO_COLOR: "1" }).includes("\u001b"));
  const piped = exits(0, run(words));
  assert.ok(!piped.stdout.includes("\u001b") && piped.stderr === "");
});

for (const game of GAMES) {
  test(`explore completes at least 10,000 states of ${game}`, () => {
    const cwd = tempFolder();
    exits(0, turnspec(["explore", game, "--json", "counts.json"], { cwd }));
    const { states, transitions, complete } = readJson(join(cwd, "counts.json"));
    assert.ok(complete && states >= 10_000 && transitions > states, `${states} ${transitions}`);
    assert.match(exits(0, turnspec(["explore", game, "--max-states", 100])).stdout, /the search is not complete/);
  });
}

test("an empty --out is refused, and nothing is written", () => {
  const cwd = tempFolder();
  for (const words of [["vectors", "enchantoria"], ["schemas"], ["site"], ["view", "enchantoria/two-mana"]]) {
    assert.match(exits(2, turnspec([...words, "--out", ""], { cwd })).stderr, /--out: is empty/);
  }
  assert.deepEqual(readdirSync(cwd), []);
});

test("spec takes the same prefixes as --only", () => {
  assert.match(exits(0, turnspec(["spec", "draw"])).stdout, /^en\.draw\.mana /m);
  assert.match(exits(0, turnspec(["spec", "en.discard.dec"])).stdout, /^en\.discard\.decay-skips-fresh /m);
});
