import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../notices.js";
import { Fault } from "../../parts/fields.js";
import type { TaskInput, TaskName, TaskResult } from "./tasks.js";

interface Progress<Result> {
  /** While `busy`, this may still be the result of the last input. */
  readonly result?: Result;
  readonly busy: boolean;
  readonly fault: string;
  readonly tooLarge?: boolean;
  readonly cancelled?: boolean;
}

export interface Task<Result> extends Progress<Result> {
  cancel(): void;
  restart(): void;
}

const TYPING_MILLISECONDS = 200;

/** Runs a task in a worker whenever its input changes. Ending the worker is what cancels it. */
export function useTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name> | undefined,
): Task<TaskResult<Name>> {
  const progress = useSignal<Progress<TaskResult<Name>>>({ busy: input !== undefined, fault: "" });
  const restarts = useSignal(0);
  const stop = useRef<() => void>(() => undefined);
  const update = (changes: Partial<Progress<TaskResult<Name>>>): void => {
    progress.value = { ...progress.peek(), ...changes };
  };

  useEffect(() => {
    if (input === undefined) return undefined;
    let worker: Worker | undefined;
    update({ busy: true, cancelled: false, tooLarge: false });
    const timer = setTimeout(() => {
      worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }): void => {
        update(data);
        if (data.busy) return;
        stop.current();
        if (!data.fault) announce("The figures are up to date.");
      };
      worker.onerror = (): void =>
        update({
          result: undefined,
          busy: false,
          fault: "The work could not be done. Reload and try again.",
        });
      worker.postMessage({ name, input });
    }, TYPING_MILLISECONDS);
    stop.current = (): void => {
      clearTimeout(timer);
      worker?.terminate();
    };
    return stop.current;
  }, [JSON.stringify(input), restarts.value]);

  return {
    ...progress.value,
    restart: () => restarts.value++,
    cancel(): void {
      stop.current();
      // Throws so far are true as they stand. Any other result is that of an older input.
      update({ busy: false, cancelled: true, fault: "", ...(name !== "throws" && { result: undefined }) });
    },
  };
}

export function TaskStatus({ task }: { task: Task<unknown> }): VNode {
  return (
    <>
      <Fault text={task.fault} />
      {(task.busy || task.cancelled) && (
        <p class={task.busy ? "task working" : "task"}>
          {task.busy ? "Working…" : "Cancelled."}
          <button type="button" onClick={task.busy ? task.cancel : task.restart}>
            {task.busy ? "Cancel" : "Start again"}
          </button>
        </p>
      )}
    </>
  );
}
