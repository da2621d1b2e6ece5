// Runs a job on MicroPython's WebAssembly build: node wasm.mjs FOLDER.
// The folder becomes its file system, and the generator `job.main` is run to its end.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const python = await loadMicroPython({ heapsize: 2 << 20 });

function copy(from, to) {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const source = join(from, entry.name);
    const target = `${to}/${entry.name}`;
    if (entry.isDirectory()) {
      python.FS.mkdirTree(target);
      copy(source, target);
    } else {
      python.FS.writeFile(target, readFileSync(source));
    }
  }
}

copy(process.argv[2], "");
try {
  python.runPython("import job; steps = job.main(); done = False");
  // This build collects garbage only between calls from JavaScript, hence the steps.
  while (!python.globals.get("done")) {
    python.runPython("done = next(steps, steps) is steps");
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
