import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Fault } from "../../parts/fields.js";
import { type Progress, Task } from "./Task.js";
import type { TaskInput, TaskName, TaskResult } from "./tasks.js";

export interface Work<Result> extends Progress<Result> {
  cancel(): void;
  restart(): void;
}

const TYPING_MILLISECONDS = 150;

/** Runs a task whenever its input changes. With no input there is no result. */
export function useTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name> | undefined,
): Work<TaskResult<Name>> {
  const task = useMemo(() => new Task(name), []);
  const restart = (): void => {
    if (input === undefined) task.update({ status: "idle", result: undefined, fault: undefined });
    else task.start(input, TYPING_MILLISECONDS);
  };
  useLayoutEffect(() => {
    restart();
    return () => task.stop();
  }, [JSON.stringify(input)]);

  const cancel = (): void => {
    task.stop();
    task.update({ status: "cancelled", result: undefined });
  };
  return { ...task.progress.value, cancel, restart };
}

export function WorkStatus({ work: { status, fault, cancel, restart } }: { work: Work<unknown> }): VNode {
  const working = status === "working";
  return (
    <>
      <Fault text={fault ?? ""} />
      {status !== "idle" && (
        <p class={`work ${status}`}>
          {working ? "Working…" : "Cancelled."}
          <button type="button" onClick={working ? cancel : restart}>
            {working ? "Cancel" : "Start again"}
          </button>
        </p>
      )}
    </>
  );
}
