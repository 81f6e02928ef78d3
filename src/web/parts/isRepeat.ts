/** The second click of a double click, which would act on whatever has moved under the pointer. */
export function isRepeat(event: MouseEvent): boolean {
  return event.detail > 1;
}
