// Answers "tridice check" with a student's ChuckALuck or Combination: npx tsx answers.mts FILE
// Dice may be exported from the same file, or from Dice.ts beside it.
import { dirname, extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

// Whatever the student's code prints or reads is kept apart from the questions and answers.
const answer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
const questions = (await text(process.stdin)).trim().split("\n");

async function exportsOf(path: string) {
  const module = await import(pathToFileURL(path).href);
  // CommonJS puts every export inside the default one. A class exported as the default goes by its name.
  const own = module.default?.__esModule ? module.default : module;
  return { [own.default?.name]: own.default, ...own };
}

const file = process.argv[2];
const student = await exportsOf(file);

function score(faces: number[]): unknown {
  const thrown = new student.Combination(...faces);
  return thrown.isScoring() ? thrown.getScore() : "none";
}

async function payout(faces: number[], spot: string, stake: number): Promise<unknown> {
  student.Dice ??= (await exportsOf(join(dirname(file), `Dice${extname(file)}`))).Dice;
  const game = student.ChuckALuck ?? student;
  const [bet, number = -1] = spot.split(":");
  const betType = game[bet.toUpperCase().replaceAll("-", "_")];
  return game.calculatePayout(new student.Dice(...faces), betType, Number(number), stake);
}

for (const question of questions) {
  // "2 2 3" in the duel, and "3 3 2 single:3 5" at a table.
  const [first, second, third, spot, stake] = question.split(" ");
  const faces = [first, second, third].map(Number);
  answer(`${spot ? await payout(faces, spot, Number(stake)) : score(faces)}\n`);
}
