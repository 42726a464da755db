// Bundle the table's front end. With --check, write nothing and fail if the bundle is out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { build } from "esbuild";

const MOST_BYTES = 200_000;
const PREACT_LICENCE = readFileSync("node_modules/preact/LICENSE", "utf8").trim();

const { outputFiles } = await build({
  entryPoints: [
    { in: "frontend/table/js/index.js", out: "table" },
    { in: "frontend/table/css/index.css", out: "table" },
  ],
  outdir: "vint/display/static",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.4"],
  footer: { js: `/*! This bundle includes Preact.\n\n${PREACT_LICENCE}\n*/` },
  write: false,
});

const faults = [];
for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8").replaceAll("\r\n", "\n") !== text) {
    faults.push(`${relative(".", path)} is out of date. Run "npm run build" and commit it.`);
  }
}
const bytes = outputFiles.reduce((sum, file) => sum + file.contents.length, 0);
if (bytes >= MOST_BYTES) faults.push(`The bundle must stay under ${MOST_BYTES} bytes.`);

console.log([`The bundle is ${bytes} bytes.`, ...faults].join("\n"));
process.exitCode = faults.length ? 1 : 0;
