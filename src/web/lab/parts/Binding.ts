/** The keys and indexes that lead from a form to one of its fields. */
export type Path = readonly (string | number)[];

/** Why a form makes no sense. The text starts with the field's label. */
export interface FieldFault {
  readonly path: Path;
  readonly text: string;
}

/** One part of a form: its value, the way to change it, and the fault that lies in it, if any. */
export interface Binding<Value> {
  readonly value: Value;
  /** Its path goes on from this part. */
  readonly fault?: FieldFault;
  /** `typedIn` names a text field, so that a run of keys can be undone as one change. */
  update(change: (value: Value) => Value, typedIn?: string): void;
}

export function partOf<Whole extends object, Key extends keyof Whole & (string | number)>(
  { value, fault, update }: Binding<Whole>,
  key: Key,
): Binding<Whole[Key]> {
  return {
    value: value[key],
    fault: fault?.path[0] === key ? { ...fault, path: fault.path.slice(1) } : undefined,
    update: (change, typedIn) =>
      update(
        (whole) => Object.assign(Array.isArray(whole) ? [] : {}, whole, { [key]: change(whole[key]) }),
        typedIn === undefined ? undefined : `${key}.${typedIn}`,
      ),
  };
}

export function itemsOf<Item>(list: Binding<readonly Item[]>): Binding<Item>[] {
  return list.value.map((_, index) => partOf(list, index));
}

/** A field's `value` and `onChange`, for a choice from a list. */
export function chosen<Word extends string>({
  value,
  update,
}: Binding<Word>): { value: string; onChange(word: string): void } {
  return { value, onChange: (word) => update(() => word as Word) };
}

/** A tick box's `checked` and `onChange`. */
export function ticked({ value, update }: Binding<boolean>): {
  checked: boolean;
  onChange(checked: boolean): void;
} {
  return { checked: value, onChange: (checked) => update(() => checked) };
}
