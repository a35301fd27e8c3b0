// Runs the commands that the docs show, and follows their links.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT, TURNSPEC, exits, run, tempFolder, turnspec } from "./support.js";

const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)];
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

/** The folded `run` steps, once for each shard of the matrix where they name one. */
function stepsOfWorkflow(workflow) {
  const shards = JSON.parse(/shard: (\[.*\])/.exec(workflow)[1]);
  const steps = [...workflow.matchAll(/run: >\n((?: {10}.*\n)+)/g)].map(([, lines]) => lines.trim().replace(/\s+/g, " "));
  assert.ok(steps.length > 0);
  return [...new Set(steps.flatMap((step) => shards.map((shard) => step.replaceAll("${{ matrix.shard }}", shard))))];
}

for (const page of PAGES) {
  test(`${page}: each command in a sh block or a workflow exits as it says`, () => {
    const cwd = tempFolder();
    symlinkSync(join(ROOT, "impl"), join(cwd, "impl"));
    const env = { ...process.env, PATH: dirname(TURNSPEC) + delimiter + process.env.PATH };
    for (const [, language, block] of textOf(page).matchAll(/^```(sh|yaml)\n([^]*?)^```/gm)) {
      const lines = language === "yaml" ? stepsOfWorkflow(block) : block.split("\n");
      for (const line of lines.filter((one) => /^(turnspec|cp|sed|echo) /.test(one))) {
        const result = run(["bash", "-c", line], { cwd, env });
        exits(Number(/# exits (\d+)$/.exec(line)?.[1] ?? 0), { ...result, stdout: `${line}\n${result.stdout}` });
      }
    }
  });

  test(`${page}: each link leads to a file`, () => {
    for (const [, target] of textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)) assert.ok(existsSync(join(ROOT, dirname(page), target)), target);
  });
}

test("the command reference has every command and option", () => {
  const reference = textOf("docs/commands.md");
  for (const [, command] of turnspec(["--help"]).stdout.matchAll(/^ {2}([a-z]+) {2,}[A-Z]/gm)) {
    assert.ok(reference.includes(`\`${command}`), command);
    for (const [, option] of turnspec([command, "--help"]).stdout.matchAll(/^ {2}(--[a-z-]+)/gm)) assert.ok(reference.includes(option), `${command} ${option}`);
  }
});
