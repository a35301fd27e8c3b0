// Builds and checks the starters of every language. need_starter_toolchains in .dev/install.sh installs the tools.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { LANGUAGES, starter, testStarters } from "../e2e/fixtures/starters.js";
import { GAMES, ROOT, TURNSPEC, exits, tempFolder } from "../e2e/support.js";

// Nothing is downloaded, and no tool leaves a server running.
const env = {
  ...process.env,
  PATH: [join(ROOT, ".dev/dotnet/lib/dotnet"), join(ROOT, ".dev/actionlint/bin"), process.env.PATH].join(delimiter),
  CARGO_HOME: tempFolder({
    "config.toml": '[source.crates-io]\nreplace-with = "debian"\n[source.debian]\ndirectory = "/usr/share/cargo/registry"\n[net]\noffline = true\n',
  }),
  GOPROXY: "off",
  DOTNET_CLI_HOME: tempFolder(),
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "true",
  DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  MSBUILDDISABLENODEREUSE: "1",
  UseSharedCompilation: "false",
  // A starter has no warnings.
  TreatWarningsAsErrors: "true",
  CXXFLAGS: "-Wall -Wextra -Werror",
  RUSTFLAGS: "-D warnings",
  JDK_JAVAC_OPTIONS: "-Xlint:all,-path -Werror",
};

/** Starts a program that runs until the test ends at the latest, and gives the address in its first line. */
async function started(t, [program, ...words], cwd) {
  const child = spawn(program, words, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  const ended = once(child, "close");
  const lines = [];
  const reader = createInterface({ input: child.stdout }).on("line", (line) => lines.push(line));
  await Promise.race([once(reader, "line"), ended]);
  return { address: lines[0].split(" ").at(-1), lines, ended };
}

async function speaksOverTheSocket({ folder, command, checkPhase, shell }, t) {
  const check = `${checkPhase.split(" -- ")[0]} --no-scenarios --cases 20`;

  await t.test("listens for one check after another, with a game for each connection", async (t) => {
    const { address } = await started(t, [...command.split(" "), "--listen", "0"], folder);
    assert.match(address, /^127\.0\.0\.1:/);
    for (const jobs of [1, 3]) assert.match(exits(0, shell(`${check} --jobs ${jobs} --connect ${address}`)).stdout, /csharp-starter has a partial result/);
  });

  await t.test("connects to one check after another", async (t) => {
    const first = await started(t, [TURNSPEC, ...check.split(" ").slice(1), "--listen", "0"], folder);
    await started(t, [...command.split(" "), "--connect", first.address], folder);
    assert.deepEqual(await first.ended, [0, null]);
    assert.match(first.lines.join("\n"), /csharp-starter has a partial result/);
    exits(0, shell(`${check} --listen ${first.address}`));
  });

  await t.test("names a wrong address", () => {
    assert.match(exits(2, shell(`${command} --listen 70000`)).stderr, /--listen 70000: an address is PORT or HOST:PORT/);
    assert.match(exits(2, shell(`${command} --connect`)).stderr, /^Usage/);
  });
}

const passes = (line) => (port, t) => t.test(`passes ${line}`, () => void exits(0, port.shell(line)));
const compiledCrates = tempFolder();

const EXTRAS = {
  csharp: {
    prepare({ folder }) {
      writeFileSync(join(folder, "nuget.config"), "<configuration><packageSources><clear/></packageSources></configuration>");
      // The workflow's submodule brings these, and they must stay out of the build.
      cpSync(join(ROOT, "impl/starters"), join(folder, "third_party/turnspec/impl/starters"), { recursive: true });
    },
    more: speaksOverTheSocket,
  },
  go: { more: passes('go vet . && test -z "$(gofmt -l .)"') },
  python: { more: passes("pyflakes3 port.py && mypy --strict port.py") },
  rust: { prepare: ({ folder }) => symlinkSync(compiledCrates, join(folder, "target")) },
};

for (const language of Object.keys(LANGUAGES)) testStarters(language, { cases: 200, env, ...EXTRAS[language] });

test("each starter's workflow passes actionlint", () => {
  for (const language of Object.keys(LANGUAGES)) {
    for (const game of GAMES) exits(0, starter(game, language, env).shell("actionlint .github/workflows/conformance.yml"));
  }
});
