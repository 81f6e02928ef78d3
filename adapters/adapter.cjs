// Puts Tridice's questions to a student's TypeScript or JavaScript: adapter.cjs MAIN_FILE DICE_FILE.
// It is started in the folder of the student's files. README.md has the format.
const fs = require("node:fs");
const { createRequire, isBuiltin } = require("node:module");
const path = require("node:path");
const { Readable } = require("node:stream");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");
const { transform } = require("sucrase");

const [MAIN_FILE, DICE_FILE] = process.argv.slice(2).map((name) => path.resolve(name));
const FILES = fs
  .readdirSync(".", { recursive: true })
  .filter((name) => /\.[cm]?[jt]s$/.test(name) && fs.statSync(name).isFile())
  .map((name) => path.resolve(name));

const MOST_CALLS_WHILE_LOADING = 1000;

const modules = new Map();
/** What went wrong in the statements at the top level of the student's files. */
const loadingErrors = [];
let isLoading = true;
const exit = process.exit.bind(process);

/** Something that the assignment asks for is not there. The message is a sentence for the student. */
class Missing extends Error {}

/** Writes at once, so that an endless loop in the next question cannot hold this answer back. */
function say(line) {
  for (let rest = Buffer.from(`${line}\n`); rest.length > 0; ) {
    try {
      rest = rest.subarray(fs.writeSync(1, rest));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

const loose = (name) => name.replace(/[_-]/g, "").toLowerCase();
const stemOf = (file) => loose(path.basename(file).replace(/\.[cm]?[jt]s$/, ""));

function stopAtSyntaxError(file, source, error) {
  // Sucrase gives the place as `loc`. Node gives the line at the top of the stack.
  const line = error.loc?.line ?? Number(/:(\d+)\n/.exec(error.stack)?.[1] ?? 1);
  const lines = [
    `${path.relative(".", file)}:${line}: SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`,
    source.split(/\r?\n/)[line - 1]?.slice(0, 300) ?? "",
    error.loc ? "^".padStart(Math.min(error.loc.column, 300)) : "",
  ];
  for (const text of lines.filter(Boolean)) say(`tridice-syntax: ${text}`);
  exit(0);
}

/**
 * A file as a function. Types are removed and imports become `require`, with every line kept in its place.
 * `tridiceExpose` is handed a way to read the file's own variables, as students often export nothing.
 */
function compile(file, text) {
  const source = text.replace(/^#!.*/, "");
  try {
    const transforms = file.endsWith("ts") ? ["typescript", "imports"] : ["imports"];
    const { code } = transform(source, { transforms, disableESTransforms: true });
    const body = code.replace(/\bimport\.meta\b/g, "tridiceMeta");
    return vm.compileFunction(
      `return (async () => { tridiceExpose((tridiceName) => eval(tridiceName)); ${body}\n})();`,
      ["exports", "require", "module", "__filename", "__dirname", "tridiceMeta", "tridiceExpose"],
      { filename: file },
    );
  } catch (error) {
    return stopAtSyntaxError(file, source, error);
  }
}

/**
 * Stands in for something that is not here, such as a web page or the package prompt-sync. It has every property,
 * and reads as "1". Once the files have loaded, calling it gives the student the `complaint`, if there is one.
 */
function standIn(complaint) {
  let calls = 0;
  const self = new Proxy(standIn, {
    get(target, key) {
      if (key === Symbol.toPrimitive) return () => "1";
      return key === "prototype" ? target.prototype : self;
    },
    set: () => true,
    construct: () => self,
    apply() {
      // A loop that keeps asking for a bet has to be ended. If it catches that, the file will never finish loading.
      if (isLoading && calls > 2 * MOST_CALLS_WHILE_LOADING) answerAll();
      if (isLoading && ++calls > MOST_CALLS_WHILE_LOADING) throw new Missing("It keeps asking for input.");
      if (!isLoading && complaint) throw new Missing(complaint);
      return self;
    },
  });
  return self;
}

/** `require` for a student's file. A file that is not where it says is looked for in any folder and letter case. */
function requireFrom(file) {
  const realRequire = createRequire(file);
  return (name) => {
    if (isBuiltin(name) || name.endsWith(".json")) return realRequire(name);
    if (!name.startsWith(".")) return standIn(`It uses the package ${name}, which is not installed.`);
    const wanted = path.resolve(path.dirname(file), name);
    const sameName = FILES.filter((each) => stemOf(each) === stemOf(wanted));
    const found =
      sameName.find((each) => path.dirname(each) === path.dirname(wanted)) ??
      FILES.find((each) => path.dirname(each) === wanted && stemOf(each) === "index") ??
      sameName[0] ??
      (stemOf(wanted) === "dice" ? DICE_FILE : undefined);
    if (!found) throw new Missing(`It imports ${name}, which was not handed in.`);
    return load(found).exports;
  };
}

/** Runs a file. If it fails, waits for input or exits part of the way down, what it has defined so far is kept. */
function load(file) {
  if (modules.has(file)) return modules.get(file);
  const module = { exports: {}, source: fs.readFileSync(file, "utf8") };
  modules.set(file, module);
  const [folder, url] = [path.dirname(file), pathToFileURL(file).href];
  const meta = { url, filename: file, dirname: folder, main: false };
  const expose = (variable) => Object.assign(module, { variable });
  compile(file, module.source)(module.exports, requireFrom(file), module, file, folder, meta, expose).catch(
    (error) => loadingErrors.push(error),
  );
  return module;
}

/** A file's own variable, or `undefined`. */
function variable(module, name) {
  try {
    return module.variable(name);
  } catch {
    return undefined;
  }
}

/** A property in either style: isScoring or is_scoring. */
function member(owner, name) {
  const own = Object(owner);
  const names = [own, Object.getPrototypeOf(own) ?? {}].flatMap((each) => Object.getOwnPropertyNames(each));
  return own[name] ?? own[names.find((each) => loose(each) === loose(name))];
}

/** Where a class or a function may be: under its own name in any letter case, exported as the module, or among the exports. */
function candidates(module, name) {
  const spellings = new Set([name, ...(module.source.match(new RegExp(`\\b${name}\\b`, "gi")) ?? [])]);
  const declared = [...spellings].map((spelling) => variable(module, spelling));
  return [...declared, module.exports, ...Object.values(module.exports ?? {})].filter(Boolean);
}

function findClass(module, name, method) {
  const classes = candidates(module, name).filter((each) => each.prototype);
  return classes.find((each) => each.name === name) ?? classes.find((each) => member(each.prototype, method));
}

const isPlainObject = (value) => value?.constructor === Object;

/** The enums and other plain objects at the top level of a file, whether it exports them or not. */
function objectsIn(module) {
  const declarations = module.source.matchAll(/\b(?:enum|const|let|var)\s+(?=(\w+))/g);
  return [...declarations].map(([, name]) => variable(module, name)).filter(isPlainObject);
}

/** Each bet has a constant of its own, so `{ big: 1, small: 1 }` is something else, such as a table of odds. */
function repeatsValues(object) {
  const values = Object.values(object);
  return new Set(values).size < values.length;
}

/** The student's calculatePayout, and the objects that may hold its constants, the likeliest first. */
function findGame(student) {
  const owners = candidates(student, "ChuckALuck").map((Owner) =>
    Owner.prototype && member(Owner.prototype, "calculatePayout") ? [new Owner(), Owner] : [Owner],
  );
  const game = owners.find(([owner]) => member(owner, "calculatePayout"))?.[0];
  const calculate = game
    ? member(game, "calculatePayout").bind(game)
    : (variable(student, "calculatePayout") ?? variable(student, "calculate_payout"));
  if (!calculate) throw new Missing("There is no ChuckALuck with a method calculatePayout.");
  const imported = [...modules.values()].flatMap((module) => candidates(module, "BetType"));
  const named = [...owners.flat(), ...imported];
  const wholes = [game, ...[...modules.values()].map((module) => module.exports)];
  const isUnlikely = (holder) => isPlainObject(holder) && !wholes.includes(holder) && repeatsValues(holder);
  const unnamed = [
    ...owners.flat().flatMap(Object.values).filter(isPlainObject),
    ...[...modules.values()].flatMap(objectsIn),
  ];
  return {
    calculate,
    holders: named.filter((holder) => !isUnlikely(holder)),
    otherHolders: [...unnamed.filter((holder) => !isUnlikely(holder)), ...named.filter(isUnlikely)],
  };
}

function remembered(work) {
  const known = new Map();
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key);
}

const gameOf = remembered(findGame);
const diceClassOf = remembered((student) => {
  const found = variable(student, "Dice");
  return found?.prototype ? found : findClass(load(DICE_FILE), "Dice", "addValues");
});
const constant = remembered((name) => {
  const student = load(MAIN_FILE);
  const { holders, otherHolders } = gameOf(student);
  // The exact name comes first, so that a table of odds with the key big is not taken for BIG.
  const values = [(holder) => holder?.[name], (holder) => member(holder, name)].flatMap((valueIn) => [
    ...holders.map(valueIn),
    variable(student, name),
    ...otherHolders.map(valueIn),
  ]);
  const found = values.find((value) => value !== undefined && typeof value !== "function");
  if (found === undefined) throw new Missing(`There is no constant ${name}. Check its spelling.`);
  return found;
});

function payout(student, faces, [name, number, stake]) {
  const { calculate } = gameOf(student);
  const rest = [constant(name), Number(number), Number(stake)];
  try {
    return calculate(new (diceClassOf(student))(...faces), ...rest);
  } catch (withDice) {
    // The method may take an array of three faces. If that fails too, the first error is the one to report.
    try {
      return calculate(faces, ...rest);
    } catch {
      throw withDice;
    }
  }
}

/** The result of a method, or the value of a getter. */
function read(thrown, name) {
  const value = member(thrown, name);
  if (value === undefined) throw new Missing(`Combination has no method ${name}.`);
  return typeof value === "function" ? value.call(thrown) : value;
}

function numberText(value) {
  if (value === undefined || value === null) return "none";
  if (Number.isFinite(value)) return String(value);
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new Missing(`It returns ${shown.slice(0, 60)}, where a number is needed.`);
}

/** "TypeError: odds is not a function (ChuckALuck.js, line 9)" */
function exceptionText(error) {
  const frames = String(error?.stack).split("\n");
  const [, name, line] =
    frames
      .filter((frame) => FILES.some((file) => frame.includes(file)))
      .map((frame) => /([^\\/]+):(\d+):\d+\)?$/.exec(frame))
      .find(Boolean) ?? [];
  return `${String(error).slice(0, 150)}${name ? ` (${name}, line ${line})` : ""}`;
}

function describe(error) {
  const text = error instanceof Missing ? error.message : `It throws ${exceptionText(error)}.`;
  const isExplained =
    loadingErrors.length > 0 && (error instanceof Missing || error instanceof ReferenceError);
  return isExplained ? `${text} Loading the file threw ${exceptionText(loadingErrors[0])}.` : text;
}

function answer(student, words) {
  let kind = "tridice-error: ";
  try {
    if (words[0] === "calculatePayout") {
      return numberText(payout(student, words.slice(2, 5).map(Number), words.slice(5)));
    }
    const Combination = findClass(student, "Combination", "isScoring");
    if (!Combination) throw new Missing("There is no class Combination.");
    const thrown = new Combination(...words.slice(1, 4).map(Number));
    if (!read(thrown, "isScoring")) return "none";
    if (words[0] === "isScoring") return "1";
    kind = "tridice-score-error: ";
    return numberText(read(thrown, "getScore"));
  } catch (error) {
    return kind + describe(error).replace(/\s+/g, " ");
  }
}

/** Keeps the student's code from printing among the answers, reading the questions or ending the run. */
function isolateStudent() {
  for (const stream of [process.stdout, process.stderr]) stream.write = () => true;
  // Nobody ever types here, so a prompt waits for ever and the code after it does not run.
  Object.defineProperty(process, "stdin", { value: new Readable({ read() {} }) });
  process.exit = () => {
    throw new Missing("It calls process.exit. It should return its answer.");
  };
  process.on("uncaughtException", (error) => loadingErrors.push(error));
}

/** Lets a script that was written for a web page load. Such a script uses Dice, and all that the page's other scripts declare, without importing it. */
function imitateWebPage() {
  const [page, question] = [standIn(), standIn("It waits for input. It should use only its parameters.")];
  Object.assign(globalThis, { window: globalThis, document: page, alert: page, addEventListener: page });
  Object.assign(globalThis, {
    localStorage: page,
    sessionStorage: page,
    prompt: question,
    confirm: question,
  });
  supplyGlobal("Dice", () => findClass(load(DICE_FILE), "Dice", "addValues"));

  const isScript = (file) =>
    !/^\s*(import|export)\b|\brequire\(|\bexports\b/m.test(fs.readFileSync(file, "utf8"));
  if (!isScript(MAIN_FILE)) return;
  for (const file of FILES.filter((each) => stemOf(each) !== stemOf(MAIN_FILE) && isScript(each))) {
    const declarations =
      fs.readFileSync(file, "utf8").match(/^(function|class) \w+|^(const|let|var) [^;]*/gm) ?? [];
    for (const [, name] of declarations.join("\n").matchAll(/(?:^\w+ |,\s*(?=\w+\s*=[^=>]))(\w+)/gm)) {
      if (!(name in globalThis)) supplyGlobal(name, () => variable(load(file), name));
    }
  }
}

/** Makes a global variable whose value is found when it is first read, unless the student's code has set it. */
function supplyGlobal(name, find) {
  const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true })[name];
  const get = () => {
    // Finding it may read it again.
    set(undefined);
    return set(find());
  };
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}

function answerAll() {
  isLoading = false;
  for (const question of questions) say(answer(load(MAIN_FILE), question.split(/[(), ]+/)));
  exit(0);
}

const questions = fs.readFileSync(0, "utf8").trim().split("\n");
isolateStudent();
imitateWebPage();
say("tridice-ready");
load(MAIN_FILE);
// Waiting for one turn of the event loop lets a top-level `await` finish.
setImmediate(answerAll);
