// A wrong include between layers fails the build.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, exits, run, tempFolder } from "./support.js";

const copy = tempFolder();
for (const part of ["CMakeLists.txt", "README.md", "CONTRIBUTING.md", "docs", "spec", "model", "impl"]) cpSync(join(ROOT, part), join(copy, part), { recursive: true });
for (const part of readdirSync(join(ROOT, ".dev")).filter((name) => name.includes(".cmake"))) cpSync(join(ROOT, ".dev", part), join(copy, ".dev", part));
exits(0, run(["cmake", "-S", copy, "-B", join(copy, "build"), "-G", "Ninja"]));

const WRONG = [
  ["model", "model", "model/sanctum/start.cpp", "<boost/json.hpp>", /is more than the model may use/],
  ["json", "impl/json", "impl/json/diff.cpp", '"impl/game/game.hpp"', /is not a listed file of turnspec_json/],
  ["judge", "impl/judge", "impl/judge/judge.cpp", "<turnspec/sanctum.hpp>", /belongs to sanctum/],
  ["judge", "impl/judge", "impl/judge/judge.hpp", "<unistd.h>", /needs an operating system/],
  ["judge", "impl/judge", "impl/judge/judge.cpp", '"model/sanctum/rules.hpp"', /is not a listed file/],
  ["c", "impl/capi", "impl/capi/turnspec.cpp", "<unistd.h>", /needs an operating system/],
  ["files", "impl/files", "impl/files/claims.cpp", "<unistd.h>", /is not on every system/],
  ["transport", "impl/transport", "impl/transport/child.cpp", '"impl/judge/port.hpp"', /is not a listed file/],
];
for (const [layer, folder, file, header, message] of WRONG) {
  test(`${file} may not include ${header}`, () => {
    const script = `${folder}/turnspec_${layer}-includes.cmake`;
    const query = exits(0, run(["ninja", "-C", join(copy, "build"), "-t", "commands", `turnspec_${layer}`]));
    assert.ok(query.stdout.includes(script), "the layer's build does not run the check");

    const checkIncludes = () => run(["cmake", "-P", join(copy, "build", script)]);
    const before = readFileSync(join(copy, file));
    exits(0, checkIncludes());
    appendFileSync(join(copy, file), `#include ${header}\n`);
    assert.match(exits(1, checkIncludes()).stderr.replace(/\s+/g, " "), message);
    writeFileSync(join(copy, file), before);
  });
}
