/** Reads the built declaration files, for the record of the public types. */
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A file's declarations by name, and where each name that it imports or passes on comes from. */
function moduleAt(file) {
  const text = readFileSync(file, "utf8").replace(
    /^ *\/\*\*[\s\S]*?\*\/\n| *\/\*\*.*?\*\/|^ *#private;\n/gm,
    "",
  );
  const [declared, sources] = [new Map(), new Map()];
  for (const statement of text.split(/^(?=[a-z])/m)) {
    const [, names, from] =
      /^(?:import|export) (?:type )?\{([^}]*)\} from "(\.[^"]*)\.js"/.exec(statement) ?? [];
    for (const name of names?.match(/\w+(?=,| *$)/g) ?? [])
      sources.set(name, join(file, "..", `${from}.d.ts`));
    const name = /^(?:export )?(?:declare )?(?:class|const|function|interface|type) (\w+)/.exec(
      statement,
    )?.[1];
    if (name)
      declared.set(name, (declared.get(name) ?? "") + statement.replace(/^(export )?(declare )?/, ""));
  }
  return { declared, sources };
}

function find(name, file) {
  const { declared, sources } = moduleAt(file);
  if (declared.has(name)) return { name, file, text: declared.get(name) };
  return sources.has(name) ? find(name, sources.get(name)) : undefined;
}

/** Every export of each entry point, and then the types that those use but which are not exported. */
export function signaturesOf(entryPoints) {
  const seen = new Map();
  const section = (title, declarations) =>
    `# ${title}\n\n${declarations
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map(({ text }) => text)
      .join("")}`;
  const sections = Object.entries(entryPoints).map(([title, file]) => {
    const exported = [...moduleAt(file).sources.keys()].map((name) => find(name, file));
    for (const found of exported) seen.set(found.file + found.name, found);
    return section(title, exported);
  });
  const exportCount = seen.size;
  for (const { text, file } of seen.values()) {
    for (const word of new Set(text.match(/\b[A-Z]\w+/g))) {
      const found = find(word, file);
      if (found && !seen.has(found.file + found.name)) seen.set(found.file + found.name, found);
    }
  }
  return [
    ...sections,
    section("used by those, but not exported", [...seen.values()].slice(exportCount)),
  ].join("\n");
}
