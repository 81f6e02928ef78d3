// Checks the package as its users get it: packed, and from a git URL, each installed in another folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./stamp.js";

const PROGRAM = `
import { ChuckALuck, Combination, Dice, DiceGame, Die, Player, scriptedSource } from "tridice";
import { DiceApp, Driver } from "tridice/terminal";

const game = new DiceGame(new Player("A"), new Player("B"), { die: new Die(scriptedSource([4, 5, 6, 1, 2, 3])) });
const net: number = ChuckALuck.calculatePayout(new Dice(3, 3, 2), ChuckALuck.SINGLE, 3, 5);
console.log(game.playTurn(7).purse, net, new Combination(2, 2, 3).getScore(), typeof DiceApp.main, typeof Driver.main);
`;

function run(cwd, [program, ...words], input) {
  return execFileSync(program, words, { cwd, input, encoding: "utf8", stdio: "pipe" });
}

function checkInstall(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
  run(folder, ["npm", "install", "--no-audit", "--no-fund", "--allow-git=root", source]);

  const tridice = (line, input) =>
    JSON.parse(run(folder, [join(folder, "node_modules/.bin/tridice"), ...line.split(" "), "--json"], input));
  assert.equal(tridice("play duel --dice 456,123", "A\nB\n100\nn\n").purse, 200);
  assert.equal(tridice("play chuck-a-luck --dice 332", "single 3 5\n").purse, 110);
  assert.equal(tridice("odds node_modules/tridice/examples/school-fair.yaml").bets[0].winChance, "91/216");
  assert.equal(tridice("simulate duel --bet 50 --trials 200 --threads 2").trials, 200);
  assert.equal(tridice("fair --counts 8,12,9,11,6,14").chiSquare, 4.2);
  // Each language needs its adapter and its Dice from the package, and TypeScript needs Sucrase.
  for (const file of ["java/ChuckALuck.java", "python/chuck_a_luck.py", "typescript/ChuckALuck.ts"]) {
    cpSync(join(ROOT, "test/fixtures/solutions", file), join(folder, "class", file));
  }
  assert.deepEqual(
    tridice("mark chuck-a-luck class").map(({ score }) => score),
    [5, 5, 5],
  );
  assert.ok(existsSync(join(folder, "node_modules/tridice/examples/check/answers.py")));
  assert.ok(existsSync(join(folder, "node_modules/tridice/dist/web/index.html")));

  writeFileSync(join(folder, "program.ts"), PROGRAM);
  run(folder, [join(ROOT, "node_modules/.bin/tsc"), "program.ts", "--strict", "--module", "nodenext"]);
  assert.equal(run(folder, [process.execPath, "program.js"]), "107 10 3 function function\n");
}

const scratch = mkdtempSync(join(tmpdir(), "tridice-package-"));
try {
  run(ROOT, ["npm", "pack", "--pack-destination", scratch]);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  console.log(run(ROOT, ["npx", "publint", "run", tarball, "--strict"]));
  console.log(run(ROOT, ["npx", "attw", tarball, "--profile", "esm-only"]));
  checkInstall(join(scratch, "packed"), tarball);
  console.log("Installed from npm pack: both games play and the classes import.");
  checkInstall(join(scratch, "cloned"), `git+${pathToFileURL(ROOT)}`);
  console.log("Installed from the last commit by git URL: both games play and the classes import.");
} catch (error) {
  console.error(error.stdout ?? "", error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
