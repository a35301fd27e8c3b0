// plant.mjs FOLDER FILE... copies these source files into the folder, with their faults.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { planted } from "./faults.mjs";

const [folder, ...files] = process.argv.slice(2);
for (const file of files) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), planted(file));
}
