/**
 * The app starts out of sight of a prerendered page, and replaces it once it looks the same.
 * What was pressed meanwhile, which `early.js` marks, is then pressed in the app.
 */

const CONTROLS = "a, button, input";
const LIFT_CHECK_MS = 50;

let waiting: { copy: HTMLElement; app: HTMLElement } | undefined;
let announce: () => void;

/** It resolves when the app is on the screen. */
export const takenOver = new Promise<void>((resolve) => (announce = resolve));

/** Where to mount the app. */
export function stage(): HTMLElement {
  const copies = [...document.querySelectorAll<HTMLElement>(".prerendered")];
  const copy = copies.find((each) => getComputedStyle(each).display !== "none");
  for (const unused of copies) if (unused !== copy) unused.remove();
  if (copy) waiting = { copy, app: document.createElement("div") };
  else finish();
  return waiting?.app ?? document.body;
}

/** A page calls it once it has all that its prerendered copy shows. */
export function takeOver(): void {
  if (waiting) setTimeout(replace);
}

function replace(): void {
  if (!waiting) return;
  const { copy, app } = waiting;
  // A press that began on the copy could not end in the app.
  if (copy.querySelector(`:is(${CONTROLS}, label):active`))
    return void setTimeout(replace, LIFT_CHECK_MS);

  const inApp = (control: Element) =>
    [...app.querySelectorAll<HTMLElement>(CONTROLS)].find((each) => name(each) === name(control));
  const focused = copy.querySelector(":focus");
  const pressed = ["input.pressed", "button.pressed"].flatMap((kind) => [
    ...copy.querySelectorAll(kind),
  ]);
  waiting = undefined;
  copy.replaceWith(app);
  if (focused) inApp(focused)?.focus({ preventScroll: true });
  for (const control of pressed) inApp(control)?.click();
  finish();
}

function name(control: Element): string {
  const words =
    control.getAttribute("aria-label") ?? (control.closest("label") ?? control).textContent;
  return words.replace(/[\s\u200b]/g, "");
}

function finish(): void {
  document.getElementById("not-loaded")?.remove();
  announce();
}
