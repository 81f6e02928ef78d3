/** A class of submissions in each of the download layouts. Each is marked once, and then looked at many times. */
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { csvParse } from "d3-dsv";
import { beforeAll, describe, expect, test, vi } from "vitest";
import {
  findPython,
  hasJava,
  IS_POSIX,
  newFolder,
  runProgram,
  start,
  tridice,
  untilEnded,
} from "./support/command.js";
import { solution, writeFiles, zipOf } from "./support/submissions.js";

const PYTHON = findPython();
const HAS_JAVA = hasJava();
const PATH = [dirname(PYTHON ?? "."), process.env.PATH].join(delimiter);

const java = (...changes) => solution("java/ChuckALuck.java", ...changes);
const python = (...changes) => solution("python/chuck_a_luck.py", ...changes);
const script = (...changes) => solution("javascript/ChuckALuck.js", ...changes);
const PDF = "%PDF-1.4";
const ALL = ["single", "triple", "big", "small", "field"];
const NO_TRIPLES_RULE = ["total >= 11 && !triple", "total >= 11"];

/** Runs `mark --json` in a folder that holds `files`, with a temporary folder of its own. */
function mark(line, files, env) {
  const [folder, temporary] = [writeFiles(newFolder(), files), newFolder()];
  const options = { folder, env: { PATH, TMPDIR: temporary, LC_ALL: "POSIX", ...env } };
  const { status, stdout, stderr } = tridice(`mark ${line} --json`, options);
  const students = stdout ? JSON.parse(stdout) : [];
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const student = (id) => {
    const row = students.find((each) => each.id === id);
    const failed = row.tests.filter((each) => each.status === "failed").map(({ name }) => name);
    return { ...row, failed, feedback: read(row.feedback) };
  };
  return { status, stderr, students, student, read, folder, temporary };
}

/** Marks a class before the tests of its group. The object that it gives is filled in then. */
function markedOnce(markClass) {
  const marked = {};
  beforeAll(() => Object.assign(marked, markClass()), 600_000);
  return marked;
}

/** Each row is a student: what they did, their id, the status, the tests that fail, and words of their feedback. */
function testStudents(marked, rows) {
  test.each(rows)("%s", (_, id, status, failed, ...words) => {
    const student = marked.student(id);
    expect(student, student.feedback).toMatchObject({ status, failed });
    for (const text of words) expect(student.feedback).toContain(text);
  });
  test("everyone is dealt with, and nothing is left behind", () => {
    const { status, students, temporary } = marked;
    expect([status, students.length, readdirSync(temporary)]).toEqual([0, rows.length, []]);
  });
}

describe.runIf(HAS_JAVA)("Java from Canvas", () => {
  const GRADEBOOK = [
    "Student,ID,SIS User ID,Section,Dice (881),Essay (882)",
    "    Points Possible,,,,8.00,10.00",
    '"Abara, Ann",101,s9,A,,7.00',
    '"Gray, Gus",107,s8,A,,9.50',
    '"Young, Yu",199,s7,A,3.00,',
    "",
  ];
  const marked = markedOnce(() => {
    const download = {
      "abaraann_101_9001_ChuckALuck.java": java(),
      "bellbo_102_9002_ChuckALuck.java": java([
        "int odds = 0",
        "int odds = new java.util.ArrayList<String>()",
      ]),
      "chency_LATE_103_9003_ChuckALuck.java": java(NO_TRIPLES_RULE),
      "chency_LATE_103_9020_ChuckALuck-1.java": `\ufeff// Zoë’s partner\n${java()}`,
      "diazdi_104_9004_hw3.zip": zipOf({
        "hw3/src/homework/ChuckALuck.java": Buffer.from(
          `// Zo\xeb\x92s\npackage homework;\n${java()}`,
          "latin1",
        ),
        "hw3/src/homework/Driver.java": "package homework; public class Driver { unfinished",
        "hw3/bin/homework/ChuckALuck.class": "left over",
        "__MACOSX/hw3/src/homework/._ChuckALuck.java": "\0\x05\x16\x07",
      }),
      "eastel_105_9005_ChuckALuck.java": java(["{-1, 1, 2, 10}", "{-1, 1, 2}"]),
      "foxfay_106_9006_ChuckALuck.java": java(["case TRIPLE:", "case TRIPLE: while (total > 0) odds++;"]),
      "graygus_107_9007_ChuckALuck.java": java([/SMALL/g, "SMAL"]),
      "hillhal_108_9008_ChuckALuck.java": java([
        "total < 8 ||",
        "total < 8 || dice.countValues(number) > 1 ||",
      ]),
      "itoivy_109_9009_ChuckALuck.java": java([
        "int odds = 0;",
        "if (number < 1 || number > 6) return 0; int odds = 0;",
      ]),
      "jonesjo_110_9010_essay.pdf": PDF,
    };
    return mark("chuck-a-luck class.zip --timeout 1 --points single=4 --gradebook export.csv --column dice", {
      "class.zip": zipOf(download),
      "export.csv": GRADEBOOK.join("\r\n"),
    });
  });

  testStudents(marked, [
    ["no Dice.java", "101", "marked", [], "8 of 8 points"],
    [
      "code that does not compile, after a good student's",
      "102",
      "does-not-compile",
      ALL,
      "ChuckALuck.java:9: error: incompatible types: ArrayList<String> cannot be converted to int\n" +
        "        int odds = new java.util.ArrayList<String>();\n                   ^\n",
    ],
    ["a late second upload, with a BOM and an accent", "103", "marked", [], "File marked: ChuckALuck-1.java"],
    ["a package in a zip, in Windows-1252, beside a broken Driver", "104", "marked", []],
    [
      "an exception in Single",
      "105",
      "marked",
      ["single"],
      "Wrong only when the face shows three times. It throws ArrayIndexOutOfBoundsException",
      "(ChuckALuck.java, line 11)",
    ],
    [
      "an endless loop in Triple",
      "106",
      "marked",
      ["triple"],
      "endless loop",
      "calculatePayout(Dice(1, 1, 1), TRIPLE, -1, 5)",
    ],
    ["a misspelt constant", "107", "marked", ["small"], "There is no constant SMALL."],
    ["a Field that depends on number", "108", "marked", ["field"], "Wrong only when number is a face."],
    ["number is checked for every bet", "109", "marked", ALL.slice(1), "Wrong only when number is -1."],
    ["only a PDF", "110", "nothing-to-mark", ALL, "Handed in: essay.pdf"],
  ]);

  test("gradebook.csv has a row for each student, and a column for each test", () => {
    const lines = marked.read("marks/gradebook.csv").split("\n");
    expect([lines[0], lines[2], lines[3], lines[5]]).toEqual([
      "student,id,late,status,score,maxScore,single,triple,big,small,field",
      "bellbo,102,false,does-not-compile,0,8,0,0,0,0,0",
      "chency,103,true,marked,8,8,4,1,1,1,1",
      "eastel,105,false,marked,4,8,0,1,1,1,1",
    ]);
  });

  test("upload.csv is the course's file with one column filled in", () => {
    const filled = GRADEBOOK.with(2, '"Abara, Ann",101,s9,A,8,7.00').with(3, '"Gray, Gus",107,s8,A,7,9.50');
    expect(marked.read("marks/upload.csv")).toBe(filled.join("\r\n"));
  });

  test("the teacher is told who was not matched, and that this is no sandbox", () => {
    const said = marked.stderr.replace(/\s+/g, " ");
    for (const text of [
      "no submission, and left as they were: Young, Yu (199).",
      "not in the gradebook: bellbo (102),",
      "not a sandbox",
    ]) {
      expect(said).toContain(text);
    }
  });
});

describe.runIf(PYTHON)("Python from Moodle", () => {
  const GUARDED_MAIN = 'if __name__ == "__main__":\n    input("Your bet? ")';
  const marked = markedOnce(() => {
    const work = {
      "Zoë O'Neil_201_assignsubmission_file_/chuck_a_luck.py": `from dice import Dice\n${python()}`,
      "Zoë O'Neil_201_assignsubmission_file_/Dice.py": solution("python/dice.py", ["sum(self.faces)", "7"]),
      "Bo Bell_202_assignsubmission_file/game.py": python([
        GUARDED_MAIN,
        "while True:\n    try:\n        bet = int(input())\n        break\n    except:\n        pass\nprint(bet)",
      ]),
      "Cy Chen_203_assignsubmission_file_chuck_a_luck.py": Buffer.from(
        `# Zo\xeb\x92s\nimport sys\n${python([GUARDED_MAIN, "sys.exit()"])}`,
        "latin1",
      ),
      "Di Diaz_204_assignsubmission_file_/chuck_a_luck.py": python(
        ["dice.add_values()", "sum(dice)"],
        ["dice.count_values(dice.get_first())", "dice.count(dice[0])"],
        ["dice.count_values(number)", "dice.count(number)"],
      ),
      "El East_205_assignsubmission_file_/chuck_a_luck.py": python(["class ChuckALuck:", "class ChuckALuck"]),
      "Fay Fox_206_assignsubmission_file_/chuck_a_luck.py": python([
        "odds = 1 if total >= 11",
        "odds = 2 if total >= 11",
      ]),
      "Gus Gray_207_assignsubmission_file_/": "",
      "Hal Hill_208_assignsubmission_file_/game/chuck_a_luck.py": `from .dice import Dice\n${python(["    @staticmethod\n", ""], ["(dice, bet", "(self, dice, bet"], ["odds = 30 if", "import sys; sys.exit(1); odds = 30 if"])}`,
    };
    return mark("chuck-a-luck class.zip --starter starter", {
      "class.zip": zipOf(work),
      "starter/dice.py": solution("python/dice.py"),
    });
  });

  testStudents(marked, [
    ["an edited Dice, with the real one in --starter", "201", "marked", [], "Zoë O'Neil (201)"],
    ["a loop that asks for input after the class", "202", "marked", []],
    ["sys.exit() after the class, in Windows-1252", "203", "marked", []],
    ["calculate_payout takes a list of faces", "204", "marked", []],
    [
      "a syntax error",
      "205",
      "does-not-compile",
      ALL,
      'File "chuck_a_luck.py", line 4\n    class ChuckALuck\n',
      "SyntaxError",
    ],
    [
      "Big pays 2 to 1 beside a right Triple",
      "206",
      "marked",
      ["big"],
      "It pays 2 to 1 where the bet should win 1 to 1.",
    ],
    ["an empty folder", "207", "nothing-to-mark", ALL, "No files were handed in."],
    ["an instance method that exits in Triple", "208", "marked", ["triple"], "It raises SystemExit"],
  ]);
});

describe("TypeScript and JavaScript from Blackboard", () => {
  const marked = markedOnce(() => {
    const name = (user, file, day = "04") => `Dice_game_${user}_attempt_2026-03-${day}-09-10-07${file}`;
    const typed = solution("typescript/ChuckALuck.ts");
    const work = {
      [name("a_abara", ".txt")]: "Name: Ann Abara (a_abara)\r\nAssignment: Dice game\r\n",
      [name("a_abara", "_ChuckALuck.ts")]: typed,
      [name("a_abara", "_Dice.ts")]: solution("typescript/Dice.ts"),
      [name("bbell", "_ChuckALuck.js", "03")]: script(NO_TRIPLES_RULE),
      [name("bbell", "_game.js")]:
        `const prompt = require("prompt-sync")();\n${script()}while (true) prompt("Bet? ");`,
      [name("cchen", "_ChuckALuck.mjs")]:
        `import { Dice } from "./Dice.js";\nimport { createInterface } from "node:readline/promises";\nexport default ${script()}
        console.log(import.meta.url, new Dice(1, 2, 3));
        await createInterface({ input: process.stdin }).question("Bet? ");
        process.exit(1);`,
      [name("ddiaz", "_ChuckALuck.ts")]: typed.replace("const total =", "const total = ="),
      [name("eeast", "_ChuckALuck.js")]: script(["odds = triple ? 30 : -1", "odds = tripel ? 30 : -1"]),
      [name("ffox", "_ChuckALuck.js", "03")]: script(),
      [name("ffox", "_ChuckALuck.js")]: script([
        "return odds * betAmount",
        "return (odds > 0 ? odds + 1 : odds) * betAmount",
      ]),
    };
    return mark("chuck-a-luck class.zip", { "class.zip": zipOf(work) });
  });

  testStudents(marked, [
    ["TypeScript in two files", "a_abara", "marked", [], "Ann Abara (a_abara)"],
    ["a second attempt that exports nothing and prompts with a package", "bbell", "marked", []],
    ["a module that waits for input, and imports a Dice that is not there", "cchen", "marked", []],
    [
      "a syntax error",
      "ddiaz",
      "does-not-compile",
      ALL,
      "ChuckALuck.ts:11: SyntaxError",
      "const total = = dice",
    ],
    [
      "a misspelt variable in Triple",
      "eeast",
      "marked",
      ["triple"],
      "tripel is not defined (ChuckALuck.js, line 13)",
    ],
    [
      "a worse last attempt, which returns the stake in every bet",
      "ffox",
      "marked",
      ALL,
      "FAIL  big: 0 of 1\n      The stake is returned",
    ],
  ]);
});

describe.runIf(HAS_JAVA && PYTHON)("the duel from Gradescope", () => {
  const marked = markedOnce(() => {
    const course = writeFiles(newFolder(), {
      "Die.java":
        "package course; public class Die { public final int face; public Die(int face) { this.face = face; } }",
    });
    expect(
      runProgram("javac", ["-J-XX:TieredStopAtLevel=1", "-d", ".", "Die.java"], { folder: course }).status,
    ).toBe(0);
    const people = (...rows) =>
      `  :submitters:\n${rows.map(([name, sid]) => `  - :name: ${name}\n    :sid: ${sid}\n`).join("")}`;
    const work = {
      "submission_metadata.yml": `---\nsubmission_1:\n${people(["Ann Abara", "'007'"], ["'=1+1'", "302"])}submission_2:\n${people(["../Bo", "303"])}submission_3:\n${people(["Cy Chen", "304"])}`,
      "submission_1/Combination.java": `import course.Die;\n${solution("java/Combination.java", ["{first,", "{new Die(first).face,"])}`,
      "submission_2/combination.py": solution("python/combination.py", ["min(2 * ", "min("]),
      "submission_3/Combination.ts": solution(
        "typescript/Combination.ts",
        [
          "this.getScore() !== undefined",
          "new Set(this.d).size < 3 || ['123', '456'].includes(this.d.join(''))",
        ],
        ["return 6 + low", "throw new Error('to do')"],
      ),
    };
    return mark("duel class.zip --starter starter", {
      "class.zip": zipOf(
        Object.fromEntries(Object.entries(work).map(([path, text]) => [`assignment_7_export/${path}`, text])),
      ),
      "starter/course.jar": zipOf({ "course/Die.class": readFileSync(join(course, "course/Die.class")) }),
    });
  });

  testStudents(marked, [
    ["the course's own Die, from a JAR", "007", "marked", [], "3 of 3 points"],
    ["a partner in the same group", "302", "marked", []],
    ["pairs ranked wrongly", "303", "marked", ["order"], "Pairs are ranked by the lowest die."],
    [
      "an exception in getScore on three alike",
      "304",
      "marked",
      ["order"],
      "Wrong on three alike. It throws Error: to do",
    ],
  ]);

  test("names stay text in the CSV, and are safe as file names", () => {
    expect(csvParse(marked.read("marks/gradebook.csv")).find(({ id }) => id === "302").student).toBe("'=1+1");
    expect(readdirSync(join(marked.folder, "marks/feedback")).sort()).toEqual([
      "1-1_302.txt",
      "Ann-Abara_007.txt",
      "Bo_303.txt",
      "Cy-Chen_304.txt",
    ]);
  });
});

describe("a folder of bad zips", () => {
  const right = { "ChuckALuck.js": script() };
  const emptyFiles = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.txt`, ""]));
  const marked = markedOnce(() => {
    const stored = () => Buffer.from(zipOf(right, { level: 0 }));
    const altered = stored();
    altered.write("31", altered.indexOf("30 : -1"));
    // The size of a zip's first file is 24 bytes into its list of files.
    const claiming = (size) => {
      const zip = Buffer.from(zipOf({ "ChuckALuck.js": script() + " ".repeat(100_000) }));
      zip.writeUInt32LE(size, zip.indexOf("PK\x01\x02") + 24);
      return zip;
    };
    return mark("chuck-a-luck class", {
      "class/cut.zip": stored().subarray(0, 200),
      "class/altered.zip": altered,
      "class/huge.zip": claiming(50 * 2 ** 20 + 1),
      "class/lying.zip": claiming(1000),
      "class/2001-files.zip": zipOf({ ...right, ...emptyFiles(2000) }),
      "class/2000-files.zip": zipOf({ ...right, ...emptyFiles(1999), "node_modules/a.js": "" }),
      "class/outside.zip": zipOf({ ...right, "../../outside.js": "" }),
      "class/nested.zip": zipOf({ "work\\inner.zip": zipOf(right), "old.zip": "not a zip" }),
      "class/other.rar": "Rar!",
      "class/README.txt": "Marked by Friday",
      "marks/feedback/gone.txt": "Gone\n\nMarked automatically by Tridice.\n",
      "marks/feedback/mine.txt": "My own notes",
    });
  });

  testStudents(marked, [
    ["a zip that is cut short", "cut", "unreadable", ALL, "cut.zip is damaged"],
    ["a zip with a changed byte", "altered", "unreadable", ALL, "checksum"],
    ["a zip of more than 50 MB", "huge", "unreadable", ALL, "limit of 50 MB"],
    ["a zip that holds more than it claims", "lying", "unreadable", ALL, "lying.zip is damaged"],
    ["2,001 files", "2001-files", "unreadable", ALL, "limit of 2,000 files"],
    ["2,000 files, and node_modules", "2000-files", "marked", []],
    ["a path that leads out", "outside", "unreadable", ALL, "leads out of its folder", "../../outside.js"],
    ["a zip in a zip, beside a broken one", "nested", "marked", []],
    ["another kind of archive", "other", "unreadable", ALL, "not a zip"],
  ]);

  test("a note beside the work is listed, and is not a student", () => {
    expect(marked.stderr).toContain("nobody's submission: README.txt.");
  });

  test("an earlier run's feedback is removed, and the teacher's own files are not", () => {
    expect(
      ["gone.txt", "mine.txt"].map((name) => existsSync(join(marked.folder, "marks/feedback", name))),
    ).toEqual([false, true]);
  });
});

test("the terminal shows the marks and the most common mistakes", () => {
  const wrong = script(NO_TRIPLES_RULE);
  const folder = writeFiles(newFolder(), { "ann.js": wrong, "bo.js": wrong, "cy\u202e.pdf": PDF });
  const { stdout } = tridice("mark chuck-a-luck .", { folder });
  expect(stdout).toMatch(/3 students, out of 5 points.*ann +4 +big.*cy\\u202e +0 +nothing to mark/s);
  expect(stdout).toMatch(/Most common mistakes\n +2 +big: Wrong only on three alike\./);
});

describe("a fault of the teacher's computer", () => {
  test.each([
    ["ann.java", java(), 'Cannot start "javac": there is no such program. Marking Java needs a JDK'],
    ["ann.py", python(), "Marking Python needs python3"],
  ])("stops the run at %s, with no marks", (name, code, message) => {
    const { status, stderr, folder, temporary } = mark(
      "chuck-a-luck class",
      { [`class/${name}`]: code },
      { PATH: newFolder() },
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect([existsSync(join(folder, "marks/gradebook.csv")), readdirSync(temporary)]).toEqual([false, []]);
  });

  test.runIf(HAS_JAVA)("is not taken for code that does not compile", () => {
    const { status, stderr } = mark(
      "chuck-a-luck class",
      { "class/ann.java": java() },
      { JAVA_TOOL_OPTIONS: "-Xmx1k" },
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining("javac does not work on this computer.")]);
  });
});

describe.runIf(IS_POSIX)("while a student's code runs", () => {
  async function startMarking(code, flags) {
    const [folder, temporary] = [newFolder(), newFolder()];
    const pidFile = join(folder, "pid");
    const tellPid = `require("fs").writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));`;
    writeFiles(folder, { "class/ann.js": script() + tellPid + code });
    const running = start(`mark chuck-a-luck class --json ${flags}`, { folder, env: { TMPDIR: temporary } });
    await vi.waitFor(() => expect(readFileSync(pidFile, "utf8")).not.toBe(""), 60_000);
    return { running, temporary, pid: Number(readFileSync(pidFile, "utf8")) };
  }

  test.each([
    ["Ctrl-C", "SIGINT", 130],
    ["Ctrl-\\", "SIGQUIT", 131],
  ])("%s leaves no process and no temporary folder", async (_, signal, code) => {
    const { running, temporary, pid } = await startMarking("for (;;);", "--timeout 100");
    running.child.kill(signal);
    expect([await running.ended, readdirSync(temporary)]).toEqual([code, []]);
    await untilEnded(pid);
  });
});

test.runIf(IS_POSIX)("a link to work outside the folder is not followed", () => {
  const folder = writeFiles(newFolder(), { "model.js": script(), "class/ann/": "" });
  symlinkSync("../../model.js", join(folder, "class/ann/ChuckALuck.js"));
  const [ann] = JSON.parse(tridice("mark chuck-a-luck class --json", { folder }).stdout);
  expect([ann.status, ann.output]).toEqual([
    "unreadable",
    "ChuckALuck.js is a link that leads out of the folder.",
  ]);
});

test("check --submission marks one student, with points and stakes, for Gradescope", () => {
  const folder = writeFiles(newFolder(), {
    "ann.js": script(NO_TRIPLES_RULE, ["odds * betAmount", "odds * Math.trunc(betAmount)"]),
  });
  const { status, stdout } = tridice(
    "check chuck-a-luck --submission ann.js --stakes 3,0 --points big=2.5,field=0.5 --json",
    { folder },
  );
  const results = JSON.parse(stdout);
  expect([status, results]).toMatchObject([1, { score: 3.5, status: "marked", output_format: "text" }]);
  expect(results.tests[2]).toMatchObject({
    score: 0,
    max_score: 2.5,
    output: expect.stringContaining("$3 on Big nets -3"),
  });
});

test.each([
  ["mark duel nowhere", "Cannot read nowhere: there is no such file or folder."],
  ["mark duel empty", "There are no submissions in empty."],
  ["mark duel class/ann.js", "tridice check duel --submission class/ann.js"],
  ["mark duel broken.zip", "broken.zip is damaged"],
  ["mark duel class --out class", "--out must not be the folder of submissions."],
  ["mark duel class --out broken.zip", "Cannot write broken.zip"],
  ["mark duel class --column Dice", "--gradebook and --column go together"],
  ["mark duel class --starter skeleton", "--starter has Combination.js, which would replace"],
  ["mark duel class --starter course.jar", "Cannot use --starter. course.jar is damaged"],
  ["check duel --submission class -- node", "either --submission or a command"],
  ["check duel --starter skeleton -- node", "--starter goes with --submission."],
])("%s exits 2", (line, cause) => {
  const files = {
    "class/ann.js": "",
    "empty/": "",
    "broken.zip": "PK",
    "course.jar": "PK",
    "skeleton/Combination.js": "",
  };
  const folder = writeFiles(newFolder(), files);
  expect(tridice(line, { folder })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
