// Runs the commands that the docs show, and follows their links.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT, TURNSPEC, exits, run, tempFolder, turnspec } from "./support.js";

const PAGES = ["README.md", "CONTRIBUTING.md", ...readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)];
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

/** As GitHub makes them from the headings. */
const anchorsOf = (page) => [...textOf(page).matchAll(/^#+ (.*)/gm)]
  .map(([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));

/** The folded `run` steps, once for each shard of the matrix where they name one. */
function stepsOfWorkflow(workflow) {
  const shards = JSON.parse(/shard: (\[.*\])/.exec(workflow)[1]);
  const steps = [...workflow.matchAll(/run: >\n((?: {10}.*\n)+)/g)].map(([, lines]) => lines.trim().replace(/\s+/g, " "));
  assert.ok(steps.length > 0);
  return [...new Set(steps.flatMap((step) => shards.map((shard) => step.replaceAll("${{ matrix.shard }}", shard))))];
}

for (const page of PAGES) {
  const blocks = [...textOf(page).matchAll(/^```(sh|yaml)\n([^]*?)^```/gm)];
  if (blocks.length > 0) test(`${page}: each command in a sh block or a workflow exits as it says`, () => {
    const cwd = tempFolder();
    symlinkSync(join(ROOT, "impl"), join(cwd, "impl"));
    const env = { ...process.env, PATH: dirname(TURNSPEC) + delimiter + process.env.PATH };
    for (const [, language, block] of blocks) {
      const lines = language === "yaml" ? stepsOfWorkflow(block) : block.split("\n");
      for (const line of lines.filter((one) => /^(turnspec|cp|sed|echo) /.test(one))) {
        const result = run(["bash", "-c", line], { cwd, env });
        exits(Number(/# exits (\d+)$/.exec(line)?.[1] ?? 0), { ...result, stdout: `${line}\n${result.stdout}` });
      }
    }
  });

  test(`${page}: each link leads to a file, and to a heading that it has`, () => {
    for (const [link, path, anchor] of textOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(join(ROOT, target)), link);
      if (anchor) assert.ok(anchorsOf(target).includes(anchor), link);
    }
  });
}

test("the command reference has a section for every command, with all its options", () => {
  const sections = textOf("docs/commands.md").split(/^## /m);
  const commands = [...turnspec(["--help"]).stdout.matchAll(/^ {2}([a-z]+) {2,}[A-Z]/gm)].map(([, command]) => command);
  assert.ok(commands.includes("check"));
  for (const command of commands) {
    const section = sections.find((text) => new RegExp(`^.*\`${command}\\b`).test(text));
    assert.ok(section, command);
    const documented = new Set(section.match(/--[a-z-]+/g));
    for (const [, option] of turnspec([command, "--help"]).stdout.matchAll(/^ {2}(--[a-z-]+)/gm)) assert.ok(documented.has(option), `${command} ${option}`);
  }
});

test("the examples of a scenario, a card file and a trace work", () => {
  const example = (heading) => new RegExp(`^## ${heading}\\n[^]*?\`\`\`json\\n([^]*?)\`\`\``, "m").exec(textOf("docs/formats.md"))[1];
  exits(0, turnspec(["run", "-"], { input: example("Scenarios") }));
  assert.match(exits(0, turnspec(["cards", "enchantoria", "bolt", "--cards", "-"], { input: example("Card files") })).stdout, /4 damage/);
  assert.match(exits(0, turnspec(["verify", "-"], { input: example("Traces") })).stdout, /2 of 2 inputs were judged/);
});
