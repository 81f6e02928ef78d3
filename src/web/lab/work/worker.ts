import { messageOf, TridiceError } from "../../../support/TridiceError.js";
import { TASKS, type TaskName } from "./tasks.js";

addEventListener("message", async ({ data }: MessageEvent<{ name: TaskName; input: never }>) => {
  try {
    for await (const result of TASKS[data.name](data.input)) postMessage({ result, busy: true, fault: "" });
    postMessage({ busy: false });
  } catch (error) {
    const tooLarge = error instanceof TridiceError && error.code === "too-large";
    postMessage({ result: undefined, busy: false, fault: messageOf(error), tooLarge });
  }
});
