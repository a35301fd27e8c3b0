// An engine in an editor or on a device is checked over TCP.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { networkInterfaces } from "node:os";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { PORT, check, exits, portWith, tempFolder, turnspec } from "./support.js";
import { start, startGuest } from "./fixtures/lockstep.js";
import { portReplying } from "./fixtures/ports.js";
import { engineServer, serveWith, startCheck } from "./fixtures/tcp.js";

const FEW = ["--no-scenarios", "--cases", 8, "--only", "draw.mana"];
const GREEDY = portWith(["enchantoria/draw.js", "MANA_PER_TURN = 2", "MANA_PER_TURN = 3"]);
const DYING = portReplying('if (request.op === "advance" && loads === 3) process.exit(1);');
const IPV6 = { skip: !Object.values(networkInterfaces()).flat().some(({ address }) => address === "::1") };

async function listeningCheck(options, address = "0") {
  const started = startCheck([...FEW, ...options, "--listen", address]);
  const [, host, port] = /^listening on \[?(127\.0\.0\.1|::1)\]?:([1-9]\d*)$/.exec(await started.firstLine);
  return { ...started, host, port, call: () => connect(port, host) };
}

/** A port of loopback that was free a moment ago, and that the test then serves. */
async function vacatedPort(t) {
  const { server, port } = await engineServer(t, () => {});
  await once(server.close(), "close");
  return port;
}

test("--listen gives the report that a command gives, and ends the connection cleanly", async () => {
  const { call, host, ended } = await listeningCheck([]);
  assert.equal(host, "127.0.0.1");
  const cleanEnd = once(serveWith(PORT, call()), "end");
  const { report } = exits(0, await ended);
  await cleanEnd;
  const piped = exits(0, check("enchantoria", FEW, PORT)).report;
  assert.deepEqual([report.passed, report.comparisons], [8, piped.comparisons]);
});

test("a fault is shrunk over the one connection that there is, and its rerun line has the address", async (t) => {
  const served = await engineServer(t, (socket) => serveWith(GREEDY, socket));
  const address = `localhost:${served.port}`;
  const { report, stdout } = exits(1, await startCheck([...FEW, "--connect", address, "--reconnect-timeout", 7]).ended);
  assert.deepEqual(report.failures.map(({ step }) => step), ["draw.mana"]);
  assert.equal(served.connections, 1);
  assert.match(stdout, new RegExp(`Shrunk.*--reconnect-timeout 7 --connect ${address}\n`));
  assert.match(stdout, /no case was rerun on a fresh engine/);
});

test("--connect waits for an engine that is not up yet, also behind a forwarder that hangs up", async (t) => {
  const port = await vacatedPort(t);
  const { ended } = startCheck([...FEW, "--connect", port]);
  await pause(500);
  const served = await engineServer(t, (socket, count) => (count < 3 ? socket.destroy() : serveWith(PORT, socket)), { port });
  assert.equal(exits(0, await ended).report.passed, 8);
  assert.equal(served.connections, 3);
});

test("a probe of the address is not taken for the engine", async () => {
  const { call, ended } = await listeningCheck([]);
  await once(call().on("error", () => {}).resume().end(), "close");
  serveWith(PORT, call());
  exits(0, await ended);
});

test("IPv6 works both ways, and a port alone is tried on both loopback addresses", IPV6, async (t) => {
  const explicit = await listeningCheck([], "[::1]:0");
  assert.equal(explicit.host, "::1");
  serveWith(PORT, explicit.call());
  exits(0, await explicit.ended);

  const either = await listeningCheck([]);
  serveWith(PORT, connect(either.port, "::1"));
  exits(0, await either.ended);

  const { port } = await engineServer(t, (socket) => serveWith(PORT, socket), { host: "::1", port: await vacatedPort(t) });
  for (const address of [`[::1]:${port}`, port]) exits(0, await startCheck([...FEW, "--connect", address]).ended);
});

test("after a broken connection the run goes on with the next", async (t) => {
  const served = await engineServer(t, (socket, count) => serveWith(count === 1 ? DYING : PORT, socket));
  const listening = await listeningCheck(["--reconnect-timeout", 60]);
  serveWith(DYING, listening.call()).on("close", () => serveWith(PORT, listening.call()));
  for (const { ended } of [listening, startCheck([...FEW, "--reconnect-timeout", 60, "--connect", served.port])]) {
    const { report } = exits(1, await ended);
    assert.deepEqual([report.passed, report.failed, report.skipped], [7, 1, 0]);
    assert.match(report.failures[0].message, /closed the connection before it replied/);
  }
});

test("if no other connection comes, the results so far are kept and the rest is counted", async () => {
  const { call, ended } = await listeningCheck(["--reconnect-timeout", 0.3]);
  serveWith(DYING, call());
  const { report, stdout } = exits(1, await ended);
  assert.equal(report.failed, 1);
  assert.ok(report.skip_reasons["not run: the port is gone"] > 0);
  assert.equal(report.passed + report.skipped, 7);
  assert.match(stdout, /connection was lost.*--reconnect-timeout/);
});

test("--jobs uses as many connections as the engine serves", async (t) => {
  // Neither process answers a load until both have been sent one.
  const marks = JSON.stringify(tempFolder());
  const inStep = portReplying(`if (request.op === "load") {
    fs.writeFileSync(${marks} + "/" + process.pid, "");
    while (fs.readdirSync(${marks}).length < 2) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  }`);
  const both = await engineServer(t, (socket) => serveWith(inStep, socket));
  assert.equal(exits(0, await startCheck([...FEW, "--jobs", 2, "--timeout", 60, "--connect", both.port]).ended).report.passed, 8);

  const busy = await engineServer(t, (socket, count) => (count === 1 ? serveWith(PORT, socket) : socket.on("error", () => {}).resume()));
  assert.equal(exits(0, await startCheck([...FEW, "--jobs", 3, "--connect", busy.port]).ended).report.passed, 8);

  const { call, ended } = await listeningCheck(["--jobs", 3]);
  serveWith(PORT, call());
  assert.equal(exits(0, await ended).report.passed, 8);
});

test("an engine that is connected and silent is told to flush", async (t) => {
  const { port } = await engineServer(t, (socket) => socket.on("error", () => {}).resume());
  const { report } = exits(1, await startCheck(["--connect", port, "--start-timeout", 0.5]).ended);
  assert.deepEqual([report.failures[0].step, report.failures[0].kind], ["hello", "timeout"]);
  assert.match(report.failures[0].message, /within 0.5 s.*flush the socket/);
});

test("Ctrl-C ends the wait for a connection", async () => {
  const { runner, ended } = await listeningCheck([]);
  runner.kill("SIGINT");
  assert.ok(exits(130, await ended).report.interrupted);
});

test("an engine that cannot be reached, or a wrong address, is a wrong call", async (t) => {
  const taken = await engineServer(t, () => {});
  for (const [options, cause] of [
    [["--listen", 0, "--start-timeout", 0.2], /nobody connected to 127\.0\.0\.1:\d+ within --start-timeout/],
    [["--connect", await vacatedPort(t), "--start-timeout", 0.2], /cannot connect to 127\.0\.0\.1:\d+ \(Connection refused\)/],
    [["--listen", taken.port], /cannot listen on 127\.0\.0\.1:\d+: Address already in use/],
    [["--listen", "localhost"], /--listen: "localhost" is not ADDRESS:PORT/],
    [["--connect", 0], /--connect: give the port/],
    [["--listen", 0, "--connect", taken.port], /only one of/],
    [["--listen", 0, "--", ...PORT], /only one of/],
    [[], /command is missing.*--listen/],
  ]) assert.match(exits(2, turnspec(["check", "enchantoria", ...options])).stderr, cause);
});

test("engines over TCP take both seats of a game in lockstep", async (t) => {
  const served = await engineServer(t, (socket) => serveWith(PORT, socket));
  const host = start(["host", "--turns", 2, "--port-listen", 0]);
  const portIn = async (stream) => (await once(createInterface(stream), "line"))[0].split(":")[1];
  const forGuest = portIn(host.child.stdout);
  serveWith(PORT, connect(await portIn(host.child.stderr), "127.0.0.1"));
  const guest = startGuest(await forGuest, ["--port-connect", served.port]);
  for (const side of [host, guest]) assert.match(exits(0, await side.ended).stdout, /run by turnspec-js/);
});

test("join waits for a host that is not up yet", async (t) => {
  const port = await vacatedPort(t);
  const guest = startGuest(port);
  await pause(300);
  for (const side of [start(["host", "--turns", 1, "--listen", port]), guest]) exits(0, await side.ended);
});
