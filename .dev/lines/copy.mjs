// copy.mjs FOLDER FILE... copies these sources of the model into the folder, marked, and lists the marks in marks.json.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "./marks.mjs";

const [folder, ...files] = process.argv.slice(2);
const { marks, copies } = marked(files);
for (const [file, text] of copies) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
}
writeFileSync(join(folder, "marks.json"), JSON.stringify(marks));
