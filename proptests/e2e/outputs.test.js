// No output replaces an input or another output, and no report outlives its run.
import assert from "node:assert/strict";
import { existsSync, lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { exits, portWith, readJson, run, tempFolder, TURNSPEC, turnspec } from "./support.js";

const SCENARIO = { format: 1, game: "enchantoria", script: [{ advance: 1 }] };
const CHECK = '"$T" check enchantoria --scenario enchantoria/two-mana';
const SERVE = '-- "$T" serve enchantoria';
const REPORTS = "--json r.json --junit=r.xml --html r.html";
const TRACE = exits(0, turnspec(["simulate", "enchantoria", "--turns", 1])).stdout;

const shell = (cwd, script) => run(["sh", "-c", script], { cwd, env: { ...process.env, T: TURNSPEC } });
const textOf = (...parts) => readFileSync(join(...parts), "utf8");

const green = tempFolder();
exits(0, shell(green, `${CHECK} ${REPORTS} ${SERVE}`));
const GREEN = Object.fromEntries(readdirSync(green).map((name) => [name, textOf(green, name)]));

test("an input is kept, by whatever name an output reaches it", () => {
  const inputs = { "cards.json": "{}", "mine/a.json": JSON.stringify(SCENARIO), "game.jsonl": TRACE, "my port.sh": "exit", "port.sh": "exit" };
  for (const script of [
    `ln cards.json hard; ${CHECK} --cards cards.json --transcript hard ${SERVE}`,
    `ln -s cards.json soft; ${CHECK} --cards soft --json cards.json ${SERVE}`,
    `ln -s mine there; ${CHECK} mine --junit there/a.json ${SERVE}`,
    `${CHECK} --cards cards.json --json unmade/../cards.json ${SERVE}`,
    `${CHECK} --cards - --html cards.json ${SERVE} < cards.json`,
    `${CHECK} --cards cards.json --json /dev/fd/3 ${SERVE} 3>> cards.json`,
    `${CHECK} --json port.sh -- ./port.sh`,
    `PATH=$PWD:$PATH; cd mine; ${CHECK} --json ../port.sh -- port.sh`,
    `${CHECK} --json port.sh -- engine --script=port.sh`,
    `${CHECK} --json 'my port.sh' -- sh -c "exec sh 'my port.sh'"`,
    `${CHECK} --cards cards.json --write-known-failing cards.json ${SERVE}`,
    '"$T" verify . --json game.jsonl',
    '"$T" view - --out game.jsonl < game.jsonl',
    '"$T" oos /dev/stdin --json game.jsonl < game.jsonl',
    '"$T" simulate enchantoria --cards cards.json >> cards.json',
    '"$T" run mine >> mine/a.json',
  ]) {
    const cwd = tempFolder(inputs);
    assert.match(exits(2, shell(cwd, script)).stderr, /would replace/, script);
    for (const [name, text] of Object.entries(inputs)) assert.equal(textOf(cwd, name), text, script);
  }
});

test("a file under /dev/shm is a file like any other", { skip: !existsSync("/dev/shm") }, (t) => {
  const folder = mkdtempSync("/dev/shm/turnspec-test-");
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "cards.json"), "{}");
  assert.match(exits(2, shell(folder, `${CHECK} --cards cards.json --json "$PWD/cards.json" ${SERVE}`)).stderr, /would replace/);
  assert.equal(textOf(folder, "cards.json"), "{}");
});

test("two outputs never share a file, even one that is yet to be made", () => {
  for (const [script, cause] of [
    [`ln -s new/r link; ${CHECK} --json link --junit new/r ${SERVE}`, /--junit new\/r: it would replace link/],
    [`${CHECK} --json r ${SERVE} > r`, /would replace the file that stdout goes to/],
    [`${CHECK} --json r --out r/ ${SERVE}`, /--out r\/: it would replace r/],
    [`${CHECK} --json r --junit r/r.xml ${SERVE}`, /--json r: it has to be a folder, for --junit/],
    ['"$T" host --log r > r', /would replace the file that stdout goes to/],
    ['"$T" schemas --out . > sanctum-state.json', /would replace the file that stdout goes to/],
  ]) assert.match(exits(2, shell(tempFolder(), script)).stderr, cause);
});

test("a reproduction takes another name than a report or an input in --out", () => {
  const port = portWith(["enchantoria/draw.js", "MANA_PER_TURN = 2", "MANA_PER_TURN = 3"]);
  const cwd = tempFolder({ "out/en-draw-mana-2.json": "{}" });
  exits(1, turnspec(["check", "enchantoria", "--scenario", "enchantoria/two-mana", "--cards", "out/en-draw-mana-2.json",
    "--json", "out/en-draw-mana.json", "--", ...port], { cwd }));
  assert.equal(readJson(join(cwd, "out/en-draw-mana.json")).failed, 1);
  assert.equal(textOf(cwd, "out/en-draw-mana-2.json"), "{}");
  exits(0, turnspec(["run", "out/en-draw-mana-3.json"], { cwd }));
});

test("devices take any number of outputs, and a redirected /dev/stdout loses none", () => {
  const cwd = tempFolder({ log: "earlier\n" });
  exits(0, shell(cwd, `${CHECK} --json /dev/stdout --junit /dev/stderr --html /dev/null --transcript /dev/null ${SERVE} >> log 2>&1`));
  assert.match(textOf(cwd, "log"), /^earlier\n\{[^]*"passed": 1[^]*<\/testsuites>[^]*1 passed/);
});

test("a pipe of another process takes a report", { skip: !existsSync("/proc/self/fd") }, () => {
  const { stdout } = shell(tempFolder(), `sh -c '${CHECK} --json /proc/$$/fd/1 ${SERVE}; true' | cat`);
  assert.match(stdout, /"passed": 1/);
});

test("a report that is a link stays one", () => {
  const cwd = tempFolder({ "kept/r.json": GREEN["r.json"] });
  exits(0, shell(cwd, `ln -s kept/r.json link; ${CHECK} --json link ${SERVE}`));
  assert.ok(lstatSync(join(cwd, "link")).isSymbolicLink());
  assert.equal(readJson(join(cwd, "kept/r.json")).passed, 1);
});

test("an unwritable path is refused with its cause, before the port starts", () => {
  for (const [option, cause] of [
    ["--json file/deep/r.json", /file\/deep\/r\.json: cannot be written: Not a directory/],
    ["--junit folder", /Is a directory/],
    ["--html unmade/", /Is a directory/],
    ["--transcript loop", /Too many levels of symbolic links/],
    [`--json ${"n".repeat(300)}`, /File name too long/],
    ["--out file", /file: cannot be written: Not a directory/],
    ["--json /dev/fd/9", /Bad file descriptor/],
  ]) {
    const cwd = tempFolder({ file: "", "folder/a": "" });
    assert.match(exits(2, shell(cwd, `ln -s loop loop; ${CHECK} ${option} -- touch started`)).stderr, cause);
    assert.deepEqual(readdirSync(cwd).sort(), ["file", "folder", "loop"]);
  }
  exits(0, shell(tempFolder({ out: "" }), `${CHECK} ${SERVE}`));
});

test("whatever stops a run, no earlier report is left", () => {
  assert.deepEqual(Object.keys(GREEN).sort(), ["r.html", "r.json", "r.xml"]);
  for (const script of [
    `${CHECK} --no-such-flag ${REPORTS} ${SERVE}`,
    `${CHECK} --seed x ${REPORTS} ${SERVE}`,
    `${CHECK} ${REPORTS}`,
    `"$T" chek enchantoria ${REPORTS} ${SERVE}`,
    `"$T" ${REPORTS} check enchantoria ${SERVE}`,
    `"$T" check chess ${REPORTS} ${SERVE}`,
    `${CHECK} --cards none.json ${REPORTS} ${SERVE}`,
    `${CHECK} --transcript r.json ${REPORTS} ${SERVE}`,
    `${CHECK} ${REPORTS} -- ./no-such-port`,
    `exec ${CHECK} ${REPORTS} -- sh -c "kill -KILL $$"`,
    `ulimit -f 0; ${CHECK} ${REPORTS} ${SERVE}`,
    '"$T" explore chess --json r.json; "$T" oos none --json r.xml; "$T" view none --out r.html',
  ]) {
    const cwd = tempFolder(GREEN);
    assert.notEqual(shell(cwd, script).code, 0, script);
    assert.deepEqual(readdirSync(cwd), [], script);
  }
});

test("a known-failing list may be written over itself, and outlasts a run that stops", () => {
  const lists = "--known-failing known.txt --write-known-failing ./known.txt";
  const cwd = tempFolder({ "known.txt": "two-mana\n" });
  for (const port of ["./no-such-port", 'sh -c "kill -KILL $$"']) {
    assert.notEqual(shell(cwd, `exec ${CHECK} ${lists} -- ${port}`).code, 0);
    assert.equal(textOf(cwd, "known.txt"), "two-mana\n");
  }
  shell(cwd, `${CHECK} ${lists} ${SERVE}`);
  assert.doesNotMatch(textOf(cwd, "known.txt"), /two-mana/);
});

test("a wrong call removes nothing but reports, and --help removes nothing", () => {
  const files = { ...GREEN, "game.jsonl": TRACE, "cards.json": '{"verdict": {}}' };
  const cwd = tempFolder(files);
  exits(2, shell(cwd, '"$T" oos --json game.jsonl'));
  exits(2, shell(cwd, `${CHECK} --no-such-flag --json cards.json ${SERVE}`));
  exits(2, shell(cwd, `${CHECK} --crads r.json --json r.json ${SERVE}`));
  exits(0, shell(cwd, `${CHECK} ${REPORTS} --help`));
  for (const [name, text] of Object.entries(files)) assert.equal(textOf(cwd, name), text);
});

test("the last run's report in a folder of scenarios is not taken for one", () => {
  const cwd = tempFolder({ "a.json": SCENARIO, "r.json": GREEN["r.json"] });
  exits(0, shell(cwd, `${CHECK} . --json r.json ${SERVE}`));
  assert.equal(readJson(join(cwd, "r.json")).passed, 2);
});
