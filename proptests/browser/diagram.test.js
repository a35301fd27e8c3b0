import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { GAMES, ROOT, exits, run, turnspec } from "../e2e/support.js";

const diagram = (...words) => exits(0, turnspec(["diagram", ...words])).stdout;

/** The table of steps in the game's spec. */
const specifiedSteps = (game) =>
  [...readFileSync(join(ROOT, "spec", game, "README.md"), "utf8").matchAll(/^\| `(\S+)` \| (yes|no) \|/gm)]
    .map(([, id, waits]) => ({ id, phase: id.split(".")[0], waits: waits === "yes" }));

/** The DOT, as Graphviz understands it. */
function graphOf(game) {
  const { objects, edges } = JSON.parse(exits(0, run(["dot", "-Tdot_json"], { input: diagram(game) })).stdout);
  return {
    steps: objects.filter(({ nodes }) => nodes).flatMap(({ label, nodes }) =>
      nodes.map((node) => ({ id: objects[node].name, phase: label, waits: objects[node].label.includes("waits") }))),
    labels: Object.fromEntries(objects.map(({ name, label }) => [name, label])),
    edges: edges.map(({ tail, head, label }) => [objects[tail].name, objects[head].name, label ?? ""]),
  };
}

for (const game of GAMES) {
  test(`${game}: the DOT has the spec's steps in their phases, and marks those that wait`, () => {
    assert.deepEqual(graphOf(game).steps, specifiedSteps(game));
  });

  test(`${game}: the Mermaid has the same steps, inputs, edges and guards`, () => {
    const mermaid = diagram(game, "--format", "mermaid");
    const { labels } = graphOf(game);
    for (const { id, waits } of specifiedSteps(game)) {
      assert.ok(mermaid.includes(`"${waits ? labels[id].replaceAll("\\n", "<br>") : id}"`), id);
    }
    const guards = [...mermaid.matchAll(/-->(?:\|"(?:\S+:<br>)?(.*)"\|)?/g)].map(([, guard]) => guard ?? "");
    assert.deepEqual(guards.sort(), graphOf(game).edges.map(([, , guard]) => guard).sort());
  });

  test(`${game}: the manual's picture is not stale`, () => {
    const page = readFileSync(join(ROOT, "docs/diagrams.md"), "utf8");
    const blocks = [...page.matchAll(/^```mermaid\n(.*?)^```$/gms)].map(([, text]) => text);
    assert.ok(blocks.includes(diagram(game, "--format", "mermaid")),
      `docs/diagrams.md needs a mermaid block with the output of: turnspec diagram ${game} --format mermaid`);
  });
}

test("a step with two ways out has an edge and a guard for each", () => {
  assert.deepEqual(graphOf("enchantoria").edges.filter(([from]) => from === "combat.declare").sort(), [
    ["combat.declare", "combat.countdown", "countdown started"],
    ["combat.declare", "discard.resolve", "all ready"],
  ]);
});

test("a step that waits lists its inputs, and who may give them", () => {
  assert.deepEqual(graphOf("enchantoria").labels["combat.countdown"].split("\\n"), [
    "combat.countdown", "(waits)", "a player not yet ready: cast, act, ready", "the clock: tick",
  ]);
  assert.deepEqual(graphOf("sanctum").labels["checksum.terse"].split("\\n"), [
    "checksum.terse", "(waits)", "the peer: terse, flagged", "either player: concede, offer-draw",
  ]);
});

test("an unknown game or format is a wrong call", () => {
  assert.match(exits(2, turnspec(["diagram", "sanctm"])).stderr, /sanctum/);
  assert.match(exits(2, turnspec(["diagram", "sanctum", "--format", "png"])).stderr, /dot or mermaid/);
});
