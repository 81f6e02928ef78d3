// Builds dist/: the library module by module, the command as a bundle, and the browser app.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkNode } from "./nodeVersion.js";
import { BUILD_STAMP, buildFingerprint, ROOT } from "./stamp.js";

// Before Vite is loaded, which on the wrong Node dies with a message about a native binding.
checkNode();
const { build } = await import("vite");

const sources = buildFingerprint();
process.chdir(ROOT);
rmSync("dist", { recursive: true, force: true });

try {
  execFileSync(
    process.execPath,
    [join("node_modules", "typescript", "bin", "tsc"), "-p", "tsconfig.build.json"],
    {
      stdio: ["ignore", 2, 2],
    },
  );
} catch {
  process.exit(1);
}

// As separate ES modules the command takes five times as long to start as Node itself. A minified
// CommonJS bundle, with the packages that a game needs inside it, takes half of that.
await build({
  configFile: false,
  logLevel: "warn",
  ssr: {
    noExternal: [
      "commander",
      "env-paths",
      "fraction.js",
      "is-safe-filename",
      "get-east-asian-width",
      "pure-rand",
    ],
  },
  build: {
    ssr: true,
    target: "node20",
    minify: true,
    outDir: "dist/bin",
    license: { fileName: "licences.md" },
    rolldownOptions: {
      input: ["src/terminal/tridice.ts", "src/terminal/simulationThread.ts"],
      output: { format: "cjs", entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
    },
  },
});
writeFileSync("dist/bin/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/bin/tridice.js", 0o755);

await build({ configFile: "vite.config.js", logLevel: "warn" });
writeFileSync(BUILD_STAMP, sources);
