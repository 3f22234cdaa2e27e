// `node snapshot.js STAGED OUT` runs the app once on the staged files, and writes the parts that the worker starts from.

import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { fresh } from "./python.js";

// Left to itself, Node prints the line that failed, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error);
  process.exit(1);
});

const [staged, out] = process.argv.slice(2);
const indexURL = fileURLToPath(new URL("../node_modules/pyodide", import.meta.url));

/** Every file under a folder, as [path, content]. */
function filesUnder(folder, list, read) {
  return list(folder)
    .sort()
    .flatMap((name) => {
      const path = `${folder}/${name}`;
      const content = read(path);
      return content ? [[path, content]] : filesUnder(path, list, read);
    });
}

const onDisk = filesUnder(
  "/app",
  (folder) => readdirSync(join(staged, folder)),
  (path) => statSync(join(staged, path)).isFile() && new Uint8Array(readFileSync(join(staged, path))),
);

// The standard library is among the files, so Pyodide's archive of it is empty.
const stdLibURL = join(staged, "empty.zip");
writeFileSync(stdLibURL, "");
const { info } = JSON.parse(readFileSync(join(indexURL, "pyodide-lock.json")));
const { pyodide, snapshot } = await fresh(onDisk, { indexURL, stdLibURL, info });
pyodide.runPython("import bridge, warming; warming.warm()");
const { memory, linking } = snapshot();

pyodide.runPython("warming.drop_sources('/app')");
const { FS } = pyodide;
const kept = filesUnder(
  "/app",
  (folder) => FS.readdir(folder).filter((name) => !name.startsWith(".")),
  (path) => FS.isFile(FS.stat(path).mode) && FS.readFile(path),
);
const sizes = kept.map(([path, content]) => [path, content.length]);

mkdirSync(out);
writeFileSync(join(out, "memory"), memory);
writeFileSync(join(out, "files"), Buffer.concat(kept.map(([, content]) => content)));
writeFileSync(join(out, "layout"), JSON.stringify({ info, linking, sizes }));
