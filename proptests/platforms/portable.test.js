// The build that uses POSIX alone. `./dev platforms` also gives it the end-to-end tests of ports and files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../e2e/support.js";
import { testSameResults } from "./same-results.js";
import { Build, USUAL } from "./support.js";

const portable = new Build(join(ROOT, "build-portable/turnspec"));

test("it has none of the calls and files that are Linux's own", () => {
  const ofLinux = ({ program }) => ["\0prctl\0", "/proc/{}/task", "/proc/{}/fd"].filter((text) => readFileSync(program).includes(text));
  assert.equal(ofLinux(USUAL).length, 3);
  assert.deepEqual(ofLinux(portable), []);
  assert.ok(!readFileSync(portable.program).includes("\0pipe2\0"));
});

testSameResults(portable);
