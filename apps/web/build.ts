// Makes page.html, which holds the page, its worker, the engine and the gallery's pictures, and has
// an empty place for a world. 'biotope share' fills that in.
//
// Usage: build.ts ENGINE_FOLDER TOOLCHAIN_FOLDER OUTPUT
import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { licences } from "./licences.ts";

const [engineFolder = "", toolchain = "", output = ""] = process.argv.slice(2);
const here = import.meta.dirname;
const common = { bundle: true, minify: true, write: false, target: "es2022", outdir: "." } as const;

const [worker] = buildSync({
  ...common,
  entryPoints: [join(here, "page/engine/worker.ts")],
  alias: { "biotope-engine": join(engineFolder, "engine.js") },
}).outputFiles;
const [script, style] = buildSync({
  ...common,
  entryPoints: [join(here, "page/main.tsx")],
  define: { WORKER_SCRIPT: JSON.stringify(worker?.text) },
}).outputFiles;
if (!script || !style) throw new Error("The bundler has left something out.");

const carried = (id: string, text: string) =>
  `<script id="${id}" type="text/plain">${text}</script>`;

function thumbnails(): string[] {
  const gallery = join(here, "../viewer/gallery");
  return readdirSync(gallery).map((file) => {
    const options = ["-quiet", "-resize", "320", "0", "-q", "22", "-m", "6", "-o", "-"];
    const picture = execFileSync("cwebp", [...options, join(gallery, file)]);
    return carried(`picture-${parse(file).name}`, picture.toString("base64"));
  });
}

// The browser itself refuses the page any other script, and any request to a server.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script.text).digest("base64")}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "worker-src blob:",
  "img-src data:",
];
const icon = readFileSync(join(here, "../../packaging/biotope.svg")).toString("base64");
// Zopfli writes ordinary gzip, some 4% smaller than zlib does.
const engine = execFileSync("zopfli", ["-c", "--i3", join(engineFolder, "engine.wasm")], {
  maxBuffer: Infinity,
});

mkdirSync(dirname(output), { recursive: true });
writeFileSync(
  output,
  `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="A world of artificial life, which evolves as you watch.">
<title>Biotope</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${style.text}</style>
<script type="module">${script.text}</script>
</head>
<body>
<p id="loading" style="padding: 2em">Biotope is loading. If this message stays, open the file in a web browser that runs JavaScript, and not in a preview.</p>
${carried("engine", engine.toString("base64"))}
${thumbnails().join("\n")}
${carried("licences", licences(toolchain))}
${carried("world", "")}
</body>
</html>
`,
);
