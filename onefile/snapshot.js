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

const COMPILE = `
import pathlib, py_compile
for source in pathlib.Path("/app").rglob("*.py"):
    py_compile.compile(str(source), f"{source}c", doraise=True)
`;

const [staged, out] = process.argv.slice(2);
const indexURL = fileURLToPath(new URL("../node_modules/pyodide", import.meta.url));

/** Every staged file under a folder, as [path, content]. */
function filesUnder(folder) {
  return readdirSync(join(staged, folder))
    .sort()
    .flatMap((name) => {
      const [path, onDisk] = [`${folder}/${name}`, join(staged, folder, name)];
      return statSync(onDisk).isFile() ? [[path, new Uint8Array(readFileSync(onDisk))]] : filesUnder(path);
    });
}

// The standard library is among the files, so Pyodide's archive of it is empty.
const stdLibURL = join(staged, "empty.zip");
writeFileSync(stdLibURL, "");
const { info } = JSON.parse(readFileSync(join(indexURL, "pyodide-lock.json")));
const options = { indexURL, stdLibURL, info };
const sources = filesUnder("/app");

// One Python compiles and another is kept, so that the compiler's litter is not in the snapshot.
const compiler = await fresh(sources, options);
compiler.pyodide.runPython(COMPILE);
const { FS } = compiler.pyodide;
const compiled = [
  ...sources.filter(([path]) => !path.endsWith(".py")),
  ...sources.filter(([path]) => path.endsWith(".py")).map(([path]) => [`${path}c`, FS.readFile(`${path}c`)]),
];

const { pyodide, snapshot } = await fresh(compiled, options);
const inMemory = new Set(JSON.parse(pyodide.runPython("import bridge, warming; warming.warm()")));
const { memory, linking } = snapshot();
const kept = compiled.filter(([path]) => !inMemory.has(path));
const sizes = kept.map(([path, content]) => [path, content.length]);

mkdirSync(out);
writeFileSync(join(out, "memory"), memory);
writeFileSync(join(out, "files"), Buffer.concat(kept.map(([, content]) => content)));
writeFileSync(join(out, "layout"), JSON.stringify({ info, linking, sizes }));
