// The Windows program and its DLL, under Wine.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { ROOT, exits, readJson, run, tempFolder } from "../e2e/support.js";
import { passes, testArchive } from "./archives.js";
import { testSameResults } from "./same-results.js";
import { AWKWARD, Archive, USUAL, fixture } from "./support.js";

const windows = new Archive("windows-x86_64");
const portProgram = windows.withLibrary("windows-port");
const port = (...words) => windows.port(portProgram, "enchantoria", ...words);

const FEW = ["--no-scenarios", "--cases", 20, "--only", "draw.mana"];
const ONE_CASE = ["--scenario", "enchantoria/two-mana"];
const SCENARIO = readFileSync(join(ROOT, "spec/enchantoria/scenarios/draw/two-mana.json"), "utf8");
const ODD_WORDS = ["", AWKWARD, 'a "b" c', "\\", "C:\\my games\\", 'x\\"y', "%PATH%", "100%", "a^b|c<d>e", '"&', "a=b,c;d", "*"];

const check = (options, command, cwd = tempFolder()) => windows.run(["check", "enchantoria", ...options, "--", ...command], { cwd });
const startCheck = (options, cwd) => windows.start(["check", "enchantoria", "--json", "report.json", ...options], { cwd });
const wordsGiven = (cwd) => readFileSync(join(cwd, "words.txt"), "utf16le").split("\0").slice(0, -1);

/** Wine's processes are this machine's too. */
function portsAlive() {
  return readdirSync("/proc").filter((id) => {
    try {
      const [program] = readFileSync(`/proc/${id}/cmdline`, "utf8").split("\0");
      return program === windows.path(portProgram);
    } catch {
      return false;
    }
  });
}

async function eventually(holds, what) {
  for (let tries = 0; !holds(); ++tries) {
    assert.ok(tries < 600, what);
    await pause(50);
  }
}

const allPortsEnd = () => eventually(() => portsAlive().length === 0, "a port's process is left");

/** A check that waits for a port which hangs, with a child and an orphan. */
async function hangingCheck(cwd) {
  const started = startCheck(["--cases", 0, "--timeout", 3600, "--junit", "junit.xml", "--html", "report.html", "--", ...port("hang")], cwd);
  await eventually(() => existsSync(join(cwd, "hangs")) && portsAlive().length === 3, "the port does not get to hang");
  return started;
}

function assertReportsSoFar(cwd) {
  const report = readJson(join(cwd, "report.json"));
  assert.ok(report.interrupted && report.passed >= 4 && report.skipped > 0);
  assert.match(readFileSync(join(cwd, "junit.xml"), "utf8"), /<\/testsuites>/);
  assert.match(readFileSync(join(cwd, "report.html"), "utf8"), /<\/html>/);
}

testArchive(windows, portProgram);
testSameResults(windows, { lockstepGames: 20 });

test("the program and the DLL need only Windows's own DLLs, and the DLL exports its three functions", () => {
  const headers = (file) => exits(0, run(["x86_64-w64-mingw32-objdump", "-p", join(windows.folder, "bin", file)])).stdout;
  const needs = (file) => [...headers(file).matchAll(/DLL Name: (.*)/g)].map(([, name]) => name.toLowerCase()).sort();
  assert.deepEqual(needs("turnspec.exe").filter((name) => !/^(kernel32|msvcrt|mswsock|ws2_32)\.dll$/.test(name)), []);
  assert.deepEqual(needs("turnspec.dll"), ["kernel32.dll", "msvcrt.dll"]);
  const exported = [...headers("turnspec.dll").matchAll(/^\t\[ *\d+\] (\w+)$/gm)].map(([, name]) => name);
  assert.deepEqual(exported, ["turnspec_close", "turnspec_open", "turnspec_request"]);
});

test("it checks a Windows port that connects to it", async () => {
  const cwd = tempFolder();
  const checker = startCheck([...FEW, "--listen", 0], cwd);
  const [, number] = /^listening on 127\.0\.0\.1:(\d+)$/.exec(await checker.firstLine);
  exits(0, await windows.start(["enchantoria", "connect", number], { program: portProgram }).ended);
  exits(0, await checker.ended);
  assert.equal(readJson(join(cwd, "report.json")).passed, 20);
});

test("it checks a Windows port that listens", async () => {
  const engine = windows.start(["enchantoria", "listen"], { program: portProgram });
  const checker = startCheck([...FEW, "--connect", `localhost:${await engine.firstLine}`]);
  assert.match(exits(0, await checker.ended).stdout, /20 passed/);
  exits(0, await engine.ended);
});

test("it does not take an address from a program that listens there", async () => {
  const first = windows.start(["host", "--turns", 1]);
  const address = (await first.firstLine).split(" ").at(-1);
  assert.match(exits(2, windows.run(["host", "--listen", address])).stderr, /cannot listen on/);
  exits(0, await USUAL.start(["join", address]).ended);
  exits(0, await first.ended);
});

test("a Windows port takes a seat in lockstep", async () => {
  const host = USUAL.start(["host", "--turns", 5]);
  const address = (await host.firstLine).split(" ").at(-1);
  const guest = windows.start(["join", address, "--", ...windows.port(portProgram, "sanctum")]);
  assert.match(exits(0, await guest.ended).stdout, /rules are run by[^]*Every checksum agreed/);
  exits(0, await host.ended);
});

test("a port that crashes or exits is a failure, with its code and its log", () => {
  assert.match(exits(1, check([...ONE_CASE, "--no-shrink"], port("crash"))).stdout, /exception 0xC0000005 \(access violation\)/);
  assert.match(exits(1, check([...ONE_CASE, "--no-shrink"], port("exit"))).stdout, /exited with code 3[^]*\| last words/);
});

test("a hung port is ended, with its child and its orphan", async () => {
  const cwd = tempFolder();
  assert.match(exits(1, check([...FEW, "--timeout", 5, "--fail-fast", "--no-shrink"], port("hang"), cwd)).stdout, /no reply within 5 s/);
  assert.ok(existsSync(join(cwd, "hangs")));
  await allPortsEnd();
});

test("they are ended even if the check is killed", async () => {
  const { child } = await hangingCheck(tempFolder());
  child.kill("SIGKILL");
  await allPortsEnd();
});

test("Ctrl-C writes the reports, and leaves no process", async () => {
  const cwd = tempFolder();
  const { child, ended } = await hangingCheck(cwd);
  child.kill("SIGINT"); // Wine makes a CTRL_C_EVENT of it
  exits(130, await ended);
  assertReportsSoFar(cwd);
  await allPortsEnd();
});

test("at a console, Ctrl-C does the same, and text is shown in its own letters", async () => {
  const cwd = tempFolder();
  const atConsole = (...words) => run(["python3", fixture("at-terminal.py"), "wine", windows.program, ...words], { cwd });
  assert.match(exits(2, atConsole("run", "Zoë-α.json")).stdout, /Zoë-α\.json/);
  const options = ["--cases", 0, "--timeout", 3600, "--json", "report.json", "--junit", "junit.xml", "--html", "report.html"];
  exits(130, atConsole("check", "enchantoria", ...options, "--", ...port("hang")));
  assertReportsSoFar(cwd);
  await allPortsEnd();
});

test("a port gets its arguments as they were given", () => {
  const cwd = tempFolder();
  exits(1, check(ONE_CASE, port("wrong", ...ODD_WORDS), cwd));
  assert.deepEqual(wordsGiven(cwd), ODD_WORDS);
});

test("a rerun line does the same again when it is typed into cmd.exe", () => {
  const env = { ...process.env, WINEPATH: windows.path(dirname(windows.program)) };
  const cwd = tempFolder();
  const words = ["--json", "report.json", "--out", `${AWKWARD}\\out`, ...ONE_CASE];
  const [, line] = /: {2}(turnspec check .*)/.exec(exits(1, check(words, port("wrong", ...ODD_WORDS), cwd)).stdout);
  assert.ok(line.includes(` --scenario "${AWKWARD}\\out\\`), line);

  exits(0, run(["rm", "words.txt"], { cwd }));
  const typist = windows.withLibrary("windows-prompt");
  const { stdout } = exits(1, run(["wine", typist], { cwd, env: { ...env, LINE: line } }));
  assert.ok(stdout.includes(readJson(join(cwd, "report.json")).failures[0].clause), stdout);
  assert.deepEqual(wordsGiven(cwd), ODD_WORDS);
});

test("a port is found without its extension, in the current folder or on the PATH", () => {
  const name = [basename(portProgram, ".exe"), "enchantoria"];
  exits(0, check([...ONE_CASE, "--out", windows.path(tempFolder())], name, dirname(portProgram)));
  const env = { ...process.env, WINEPATH: windows.path(dirname(portProgram)) };
  exits(0, windows.run(["check", "enchantoria", ...ONE_CASE, "--", ...name], { env }));
  assert.match(exits(2, check(ONE_CASE, name)).stderr, /cannot start "windows-port": No such file/);
});

test("a batch file is a port, unless cmd.exe would change an argument", () => {
  const cwd = tempFolder({ "my port.cmd": "@%*\r\n", "port.js": "// no program\n" });
  const script = windows.path(join(cwd, "my port"));
  passes(windows, "enchantoria", FEW, [script, ...port()]);
  exits(1, check(ONE_CASE, [script, ...port("wrong", "a & b", "c=d")], cwd));
  assert.deepEqual(wordsGiven(cwd), ["a & b", "c=d"]);
  assert.match(exits(2, check(ONE_CASE, [script, "%PATH%"])).stderr, /a batch file cannot be given .* %PATH%/);
  assert.match(exits(2, check(ONE_CASE, ["port.js"], cwd)).stderr, /name its interpreter before it/);
});

test("files have any letters in their names, either kind of slash, and LF", () => {
  const cwd = join(tempFolder({ [`${AWKWARD}/in/${AWKWARD}.json`]: SCENARIO.replaceAll("\n", "\r\n") }), AWKWARD);
  for (const path of [`in\\${AWKWARD}.json`, `in/${AWKWARD}.json`, "in\\", windows.path(join(cwd, "in"))]) {
    const { stdout } = exits(0, check(["--scenario", path, "--junit", `new ü\\${AWKWARD}.xml`], port(), cwd));
    const junit = readFileSync(join(cwd, "new ü", `${AWKWARD}.xml`), "utf8");
    assert.ok(junit.includes(AWKWARD.replace("&", "&amp;")), junit);
    assert.doesNotMatch(stdout + junit, /\r/);
  }
  assert.ok(exits(2, windows.run(["run", `${AWKWARD}.json`])).stderr.includes(`${AWKWARD}.json: cannot be read: No such file`));
});

test("stdin is binary: it may be UTF-16, and Ctrl-Z does not end it", () => {
  const requests = '{"op":"\x1a"}\r\n{"op":"hello","protocol":1,"game":"enchantoria"}\r\n';
  const input = Buffer.from(`\ufeff${requests}`, "utf16le");
  const [replies, usual] = [windows, USUAL].map((one) => exits(0, one.run(["serve", "enchantoria"], { input })).stdout);
  assert.match(replies, /"error".*\n.*"protocol":1/);
  assert.equal(replies, usual);
});

test("a report may go to NUL or to stdout", () => {
  const cwd = tempFolder();
  assert.match(exits(0, check([...ONE_CASE, "--junit", "NUL", "--json", "/dev/stdout"], port(), cwd)).stdout, /"verdict"/);
  assert.deepEqual(readdirSync(cwd), []);
});

const BAD_OUTPUTS = [
  [["--json", "IN.JSON"], /it would replace in\.json/],
  [["--json", "new\\..\\in.json"], /it would replace in\.json/],
  [["--json", "report", "--junit", "REPORT"], /it would replace report/],
  [["--json", "in.json\\report.json"], /cannot be written: Not a directory/],
  [["--json", "folder"], /cannot be written: Is a directory/],
  [["--json", "new\\what?.json"], /cannot be written: Invalid argument/],
  [["--json", "12:30.json"], /cannot be written: Invalid argument/],
  [["--out", "Q:\\out"], /cannot be written: No such file/],
];
for (const [options, message] of BAD_OUTPUTS) {
  test(`${options.join(" ")} is refused before the run`, () => {
    const cwd = tempFolder({ "in.json": SCENARIO, "folder/file": "" });
    assert.match(exits(2, check(["--scenario", "in.json", ...options], port("wrong"), cwd)).stderr, message);
    assert.deepEqual(readdirSync(cwd).sort(), ["folder", "in.json"]);
    assert.equal(readFileSync(join(cwd, "in.json"), "utf8"), SCENARIO);
  });
}
