import { type Command, Option } from "commander";
import { BUILT_IN } from "../../games/builtIn/builtIn.js";

export const GAME = `${BUILT_IN.map(({ id }) => id).join(", ")}, or a rules file`;
export const SAVE = 'a file, or a name that "tridice history" lists';

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((example) => `  tridice ${example}`.trimEnd()).join("\n")}`,
  );
}

export function withFormats(command: Command): Command {
  return command
    .option("--json", "print JSON")
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .addOption(
      new Option("--excel", "print CSV with the BOM and line ends that Excel needs").conflicts("json"),
    );
}
