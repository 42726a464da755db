// Bundle frontend/site into the site's folder, which is named.

import { build } from "esbuild";

const FORMATS = {
  esm: { "python/start": "python.js" },
  iife: {
    page: "page.js",
    "service-worker": "service-worker.js",
    "extensions/vint-site/extension": "extension.js",
  },
};

for (const [format, entryPoints] of Object.entries(FORMATS)) {
  await build({
    entryPoints: Object.entries(entryPoints).map(([out, name]) => ({
      in: `frontend/site/${name}`,
      out,
    })),
    outdir: process.argv[2],
    bundle: true,
    minify: true,
    format,
    target: ["chrome111", "firefox121", "safari16.4"],
  });
}
