// Ports that hang, die or babble get a clear verdict, and leave no process behind.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { IS_PORTABLE, PORT, TURNSPEC, check, exits, portWith, readJson, run, tempFile, tempFolder } from "./support.js";
import { portReplying } from "./fixtures/ports.js";

const FEW = ["--no-scenarios", "--cases", 20, "--only", "draw.mana"];
const IMPATIENT = ["--timeout", 0.5];
const TWO_CASES = ["--scenario", "enchantoria/two-mana", "enchantoria/mana-bound"];
const AFTER_TWO_CASES = 'request.op === "advance" && loads > 2';

function onlyFailure(options, command) {
  const result = exits(1, check("enchantoria", options, command));
  assert.equal(result.report.failures.length, 1, result.stdout);
  return { ...result, failure: result.report.failures[0] };
}

const BREAKDOWNS = {
  "exits": ["process.exit(3);", "crash", /exited with code 3/],
  "exits with 0": ["process.exit(0);", "crash", /exited with code 0/],
  "is killed": ['process.kill(process.pid, "SIGKILL");', "crash", /killed by signal 9/],
  "dies in the middle of a reply": ["write(text.slice(0, 20)); process.exit(1);", "crash", /exited with code 1/],
  "closes its stdout": ["fs.closeSync(1); return;", "crash", /closed its stdout/],
  "writes broken JSON": ["return write(`${text.slice(0, -1)}\\n`);", "protocol", /broken JSON/],
  "pretty-prints a reply": ["return write(`${JSON.stringify({ state: { turn: 1 } }, null, 2)}\\n`);", "protocol", /pretty-printing/],
  "breaks a reply after its key": ["return write(`${text.replace(':', ':\\n')}\\n`);", "protocol", /is one line/],
  "replies with an empty error alone": ["return write('{\"error\":\"\"}\\n');", "error", /replied with an error/],
  "gives the wrong kind of reply": ["return write('{\"ok\":true}\\n');", "protocol", /should be \{"state"/],
  "nests a reply too deep": ["return write(`{\"state\":${'['.repeat(1e5)}\\n`);", "protocol", /broken JSON/],
  "writes a line without end": ['for (;;) write("x".repeat(1 << 20));', "protocol", /16 MiB/],
  "replies with an error": ["return write('{\"error\":\"out of cheese\"}\\n');", "error", /out of cheese/],
};

for (const [name, [code, kind, message]] of Object.entries(BREAKDOWNS)) {
  test(`a port that ${name} fails, with its request, its log and the results so far`, () => {
    const port = portReplying(`if (${AFTER_TWO_CASES}) { console.error("last words"); ${code} }`);
    const { failure, report, stdout } = onlyFailure([...TWO_CASES, ...FEW, "--fail-fast", "--no-shrink"], port);
    assert.deepEqual([failure.kind, failure.step, failure.request], [kind, "draw.mana", '{"op":"advance"}']);
    assert.match(failure.message, message);
    assert.match(stdout, /\| last words/);
    assert.ok(report.passed >= 1);
  });
}

const STRAY_OUTPUT = {
  "a broken reply": ["write('{\"state\":\\n');", '{"state":'],
  "the start of a reply": ["write('{\"state\":'); process.exit(1);", '{"state":'],
  "a line that is no reply": ["write('hello there\\n'); process.exit(1);", "hello there"],
};

for (const [name, [code, line]] of Object.entries(STRAY_OUTPUT)) {
  test(`in a port's log, ${name} and the words on stderr each keep a line of their own`, () => {
    const port = portReplying(`if (${AFTER_TWO_CASES}) { fs.writeSync(2, "last words"); ${code} return; }`);
    const { stdout } = onlyFailure([...TWO_CASES, ...FEW, "--fail-fast", "--no-shrink"], port);
    const logged = [...stdout.matchAll(/^ +\| (.*)$/gm)].map((match) => match[1]);
    assert.deepEqual(logged.sort(), [line, "last words"].sort());
  });
}

test("a port that closes its stdin fails", () => {
  const script = `read -r hello; exec 0<&-; echo '{"protocol":1}'; exec sleep 600`;
  const { failure } = onlyFailure([...FEW, "--fail-fast", "--no-shrink"], ["sh", "-c", script]);
  assert.match(failure.message, /closed its stdin/);
});

test("a crash is shrunk like any other fault, and the run goes on after it", () => {
  const port = portWith(["enchantoria/preparation.js", 'if (cost === "x") return 0;', 'if (cost === "x") process.abort();']);
  const { failure, report } = onlyFailure(["--cases", 0, "--only", "preparation"], port);
  assert.deepEqual([failure.kind, failure.step, failure.inputs], ["crash", "preparation.recycle", 1]);
  assert.ok(Object.keys(report.skip_reasons).every((reason) => !reason.startsWith("not run")));
});

test("a port that always hangs costs three timeouts, and is told to flush", () => {
  const port = portReplying('if (request.op === "advance") for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);');
  const { failure, report } = onlyFailure([...FEW, ...IMPATIENT], port);
  assert.deepEqual([failure.kind, failure.step, report.failed], ["timeout", "draw.mana", 3]);
  assert.match(failure.message, /flush/);
  assert.ok(report.skip_reasons["not run: the port keeps hanging"] > 0);
});

test("a port whose hello is stuck in a buffer does not get the whole start timeout", { skip: IS_PORTABLE }, () => {
  const script = "import sys\nfor line in sys.stdin: sys.stdout.write('{\"protocol\": 1}\\n')";
  const { failure } = onlyFailure(["--timeout", 0.5, "--start-timeout", 300], ["env", "-u", "PYTHONUNBUFFERED", "python3", "-c", script]);
  assert.match(failure.message, /within 0.5 s.*flush/);
});

test("a port that logs for ever in place of a reply times out", () => {
  const script = `read -r hello; echo '{"protocol":1}'; while echo thinking; do sleep 0.01; done`;
  const { failure } = onlyFailure([...FEW, ...IMPATIENT, "--fail-fast"], ["sh", "-c", script]);
  assert.equal(failure.kind, "timeout");
  assert.match(failure.log, /thinking/);
});

const BAD_HELLOS = {
  "never flushes": ["while read -r line; do :; done", "timeout", /flush/],
  "leaves out the newline": [`read -r line; printf '{"protocol":1}'; read -r line`, "timeout", /newline/],
  "exits at once": ["echo no licence >&2; exit 4", "crash", /exited with code 4/],
  "speaks another protocol": [`read -r line; echo '{"protocol":2}'`, "protocol", /speaks protocol 1/],
  "gives no protocol": [`read -r line; echo '{"ok":true}'; read -r line`, "protocol", /protocol: is missing/],
  "gives its name alone": [`read -r line; echo '{"name":"mine"}'; read -r line`, "protocol", /protocol: is missing/],
  "pretty-prints": [`read -r line; printf '{\\n  "name": "mine",\\n  "protocol": 1\\n}\\n'; read -r line`, "protocol", /pretty-printing/],
  "misspells a step": [`read -r line; echo '{"protocol":1,"loads":["draw.card"]}'`, "protocol", /"draw.cards"/],
  "writes UTF-16": [`read -r line; echo '{"protocol":1}' | iconv -t UTF-16; read -r line`, "protocol", /UTF-16/],
  "writes UTF-16 without a mark": [`read -r line; echo '{"protocol":1}' | iconv -t UTF-16LE; read -r line`, "protocol", /UTF-16/],
};

for (const [name, [script, kind, message]] of Object.entries(BAD_HELLOS)) {
  test(`a port that ${name} fails at hello`, () => {
    const { failure } = onlyFailure(kind === "timeout" ? ["--start-timeout", 1] : [], ["sh", "-c", script]);
    assert.deepEqual([failure.step, failure.kind], ["hello", kind]);
    assert.match(failure.message, message);
  });
}

test("a command that cannot be started is a wrong call", () => {
  assert.match(exits(2, check("enchantoria", [], ["./no-such-port"])).stderr, /cannot start "\.\/no-such-port"/);
});

const HARMLESS = {
  "CRLF": "return write(`${text}\\r\\n`);",
  "a byte-order mark": 'if (request.op === "hello") write("\\ufeff");',
  "blank lines": 'write("\\n \\r\\n");',
  "log lines on stdout": 'write(Buffer.from([0xc3, 0x28, 0, 27, 10])); write(\'{"level":"info"}\\n\');',
  "pretty-printed JSON in the log": 'if (loads < 3) write(`${JSON.stringify(request, null, 2)}\\n${JSON.stringify(reply, null, 2)}\\n`);',
  "empty strings for the keys that do not apply": 'return write(`${JSON.stringify({ error: "", unsupported: "", refused: "", ok: false, ...reply })}\\n`);',
  "large replies": "return write(`${JSON.stringify({ ...reply, extra: Array(20_000).fill(0) })}\\n`);",
  "whole numbers in any spelling": `return write(text.replace(/("mana":\\d+)/g, "$1.000000000000000000000").replace(/("turn":\\d+)/, "$1.0e0") + "\\n");`,
  "a reply in pieces": "write(text.slice(0, 5)); return setTimeout(write, 1, `${text.slice(5)}\\n`);",
  "megabytes on stderr": 'if (request.op === "load") write("x".repeat(1 << 19), 2);',
};

for (const [name, code] of Object.entries(HARMLESS)) {
  test(`${name}: no fault`, () => assert.ok(exits(0, check("enchantoria", FEW, portReplying(code))).report.passed > 10));
}

test("eight players with the largest decks: no fault", () => {
  const players = Array(8).fill({ deck: Array(1000).fill("mend") });
  const script = [...Array(40).fill({ input: { player: 0, do: "ready" }, refused: "wrong-step" }), { advance: 1 }];
  const file = tempFile("large.json", { format: 1, game: "enchantoria", setup: { players }, script });
  assert.equal(exits(0, check("enchantoria", ["--scenario", file], PORT)).report.passed, 1);
});

test("a number that is nearly whole is a difference", () => {
  const port = portReplying(`if (request.op === "advance") return write(text.replace('"mana":2,', '"mana":2.0000000000000004,') + "\\n");`);
  assert.match(onlyFailure(["--scenario", "enchantoria/two-mana", "--no-shrink"], port).stdout, /expected 2, .* 2\.0000000000000004/);
});

const AT_EXIT = {
  "dies of a signal": ['process.kill(process.pid, "SIGSEGV")', /killed by signal 11/],
  "exits with 23": ["process.exit(23)", /exited with code 23/],
};

for (const [name, [code, message]] of Object.entries(AT_EXIT)) {
  test(`a port that answers everything and then ${name} fails`, () => {
    const port = portReplying(`if (request.op === "hello") process.stdin.on("end", () => { write("2 bytes leaked\\n", 2); ${code}; });`);
    const { failure, report, folder, stdout } = onlyFailure([...FEW, "--junit", "junit.xml"], port);
    assert.deepEqual([failure.kind, failure.step, report.passed], ["crash", "exit", 20]);
    assert.match(failure.message, message);
    assert.match(stdout, /\| 2 bytes leaked/);
    assert.match(readFileSync(join(folder, "junit.xml"), "utf8"), /name="exit"[^>]*><failure/);
  });
}

test("a bad exit of any job's process is one failure", () => {
  const script = 'mkdir first 2>/dev/null && exec "$@"; "$@"; exit 9';
  const { failure } = onlyFailure(["--no-scenarios", "--cases", 60, "--only", "draw.mana", "--jobs", 3], ["sh", "-c", script, "sh", ...PORT]);
  assert.match(failure.message, /answered everything.*code 9/);
});

test("a port that has to be killed at the end has not failed", () => {
  exits(0, check("enchantoria", [...FEW, "--timeout", 2], ["sh", "-c", `trap 'exit 1' TERM; "$@"; sleep 600`, "sh", ...PORT]));
});

test("a port's text issues no command to a CI system or a terminal", () => {
  const commands = "::error::a ##[error]b ##vso[task.complete]c ##teamcity[buildProblem] \u001b]0;title\u0007 std::vector";
  const text = JSON.stringify(commands);
  for (const code of [
    `write(${text} + "\\n\\r" + ${text}, 2); process.exit(1);`,
    `return write(JSON.stringify({ error: ${text} }) + "\\n");`,
    `return write(JSON.stringify({ unsupported: ${text} }) + "\\n");`,
    `return write(JSON.stringify({ state: { ...reply.state, at: ${text} } }) + "\\n");`,
    `return write('{"state": \\u001b[2J ' + ${text} + "\\n");`,
  ]) {
    const port = portReplying(`if (request.op === "hello") return write(JSON.stringify({ protocol: 1, name: ${text} }) + "\\n");
      if (request.op === "advance") { ${code} }`);
    const { stdout, stderr } = check("enchantoria", ["--scenario", "enchantoria/two-mana", "--no-shrink"], [...port, commands]);
    assert.match(stdout, /error::a.*std::vector[^]*error::a/);
    for (const command of ["::error", "##[", "##vso[", "##teamcity[", "\u001b", "\u0007", "\r"]) assert.ok(!(stdout + stderr).includes(command), stdout);
  }
});

const SCRIPTS = {
  "CRLF": ["#!/bin/sh\r\nexit 0\r\n", 2, /CRLF/],
  "CRLF, behind env": ["#!/usr/bin/env sh\r\nexit 0\r\n", 1, /CRLF/],
  "no first line": ["echo hello\n", 2, /first line such as #!/],
  "a byte-order mark": ["\ufeff#!/bin/sh\n", 2, /byte-order mark/],
  "an interpreter that is missing": ["#!/no/such/shell -e\n", 2, /names "\/no\/such\/shell"/],
  "no permission": ["#!/bin/sh\n", 2, /chmod \+x/, 0o644],
};

for (const [name, [content, code, hint, mode = 0o755]] of Object.entries(SCRIPTS)) {
  test(`a script with ${name} gets a hint`, () => {
    const script = tempFile("port.sh", content);
    chmodSync(script, mode);
    const { stdout, stderr } = exits(code, check("enchantoria", FEW, [script]));
    assert.match(stdout + stderr, hint);
  });
}

test("a port gets its arguments as they were given", () => {
  const script = `[ "$1|$2|$3" = '|a "b" c|\\' ] && shift 3 && exec "$@"`;
  exits(0, check("enchantoria", FEW, ["sh", "-c", script, "sh", "", 'a "b" c', "\\", ...PORT]));
});

test("an ignored SIGCHLD does not hide how a port ended", () => {
  const ignoring = "import os, signal, sys; signal.signal(signal.SIGCHLD, signal.SIG_IGN); os.execv(sys.argv[1], sys.argv[1:])";
  const result = run(["python3", "-c", ignoring, TURNSPEC, "check", "enchantoria", "--", "sh", "-c", "exit 4"]);
  assert.match(exits(1, result).stdout, /exited with code 4/);
});

test("a slow start is covered by --start-timeout, and not by --timeout", () => {
  exits(0, check("enchantoria", [...FEW, "--timeout", 2], ["sh", "-c", 'sleep 2.5; exec "$@"', "sh", ...PORT]));
});

test("a launcher may exit and leave the work to its child", () => {
  exits(0, check("enchantoria", FEW, ["setsid", "--fork", ...PORT]));
});

/** A process that was killed, but not adopted, takes a moment to end, and may never be collected. */
function runsOn(id) {
  return run(["timeout", 10, "sh", "-c", 'while ps -o stat= -p "$0" | grep -qv Z; do sleep 0.05; done', id]).code !== 0;
}

/** A wrapper script whose children ignore SIGTERM, one of them in a session of its own where that can be found. All note their ids. */
function stubbornWrapper(command) {
  const ids = join(tempFolder(), "ids");
  const script = `trap '' TERM INT; sleep 600 & echo $! >>"$0"; ${IS_PORTABLE ? "" : "setsid"} sleep 600 & echo $! $$ >>"$0"; "$@"; exit $?`;
  const assertAllGone = () => {
    const noted = readFileSync(ids, "utf8").trim().split(/\s+/);
    assert.ok(noted.length >= 3);
    assert.deepEqual(noted.filter(IS_PORTABLE ? runsOn : (id) => existsSync(`/proc/${id}`)), []);
  };
  return { command: ["sh", "-c", script, ids, ...command], assertAllGone };
}

test("a wrapper's stubborn children are gone after a pass", () => {
  const { command, assertAllGone } = stubbornWrapper(PORT);
  exits(0, check("enchantoria", [...FEW, "--jobs", 2], command));
  assertAllGone();
});

test("processes that the check did not start live on, and their orphans too", () => {
  const { command, assertAllGone } = stubbornWrapper(PORT);
  // Each reader holds this test's stdout, so the run ends when they have.
  const script = 'exec 4>&1; exec "$@" > >(tac) 2> >(exec 3<&0; sleep 0.2; { cat <&3; echo orphan >&4; } &)';
  const { stdout } = exits(0, run(["bash", "-c", script, "bash", TURNSPEC, "check", "enchantoria", ...FEW, "--", ...command]));
  assert.match(stdout, /20 passed/);
  assert.match(stdout, /orphan/);
  assertAllGone();
});

test("a wrapper's stubborn children are gone after a hang", () => {
  const { command, assertAllGone } = stubbornWrapper(portReplying('if (request.op === "advance") return;'));
  assert.equal(onlyFailure([...FEW, ...IMPATIENT, "--fail-fast"], command).failure.kind, "timeout");
  assertAllGone();
});

test("a crash is seen without a timeout, although the port's children hold its pipes open", () => {
  const { command, assertAllGone } = stubbornWrapper(portReplying('if (request.op === "advance") process.exit(0);'));
  const { failure } = onlyFailure([...FEW, "--timeout", 3600, "--fail-fast", "--no-shrink"], command);
  assert.match(failure.message, /exited with code 0/);
  assertAllGone();
});

for (const [signal, code, jobs] of [["SIGINT", 130, 1], ["SIGINT", 130, 2], ["SIGTERM", 143, 1]]) {
  test(`${signal} with --jobs ${jobs} keeps the results so far, and leaves no process`, async () => {
    const folder = tempFolder();
    const hang = 'if (loads > 8) { fs.appendFileSync("hanging", "."); return; }';
    const { command, assertAllGone } = stubbornWrapper(portReplying(hang));
    const options = ["--cases", "0", "--timeout", "3600", "--jobs", `${jobs}`, "--json", "report.json"];
    const runner = spawn(TURNSPEC, ["check", "enchantoria", ...options, "--", ...command], { cwd: folder, stdio: "ignore" });
    const ended = once(runner, "exit");
    const marks = join(folder, "hanging");
    while (runner.exitCode === null && !(existsSync(marks) && readFileSync(marks).length === jobs)) await pause(20);
    runner.kill(signal);

    assert.deepEqual(await ended, [code, null]);
    const report = readJson(join(folder, "report.json"));
    assert.ok(report.interrupted && report.passed >= 8 && report.skipped > 0);
    assertAllGone();
  });
}
