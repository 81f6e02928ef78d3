// Builds dist/: the library module by module, the command as a bundle, and the browser app.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { BUILD_STAMP, buildFingerprint, ROOT } from "./stamp.js";

const sources = buildFingerprint();
process.chdir(ROOT);
rmSync("dist", { recursive: true, force: true });

try {
  execFileSync(process.execPath, [join("node_modules", "typescript", "bin", "tsc")], {
    stdio: ["ignore", 2, 2],
  });
} catch {
  process.exit(1);
}

// Node takes longer to load eighty small modules than to start, so the command is a few large ones.
await build({
  configFile: false,
  logLevel: "warn",
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/bin",
    rolldownOptions: {
      input: ["src/terminal/tridice.ts", "src/terminal/simulationThread.ts"],
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
chmodSync("dist/bin/tridice.js", 0o755);

await build({ configFile: "vite.config.js", logLevel: "warn" });
writeFileSync(BUILD_STAMP, sources);
