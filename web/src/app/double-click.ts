const CONTROL = "a, button, summary";
// Phones allow about this long between the halves of a double tap, and a finger drifts this far.
const DOUBLE_TAP_MS = 300;
const DRIFT_PX = 20;

interface Press {
  control: Element;
  x: number;
  y: number;
  at: number;
}

/**
 * The second half of a double click or tap lands on whatever the first uncovered: the next card,
 * the next deal's form, a dialog's backdrop. It counts only on the control that took the first
 * half, and not even there inside `data-once`.
 */
export function ignoreStrayDoubleClicks(): void {
  let down: PointerEvent | null = null;
  let first: Press | null = null;

  function judge(event: MouseEvent) {
    const pointer = down;
    down = null;
    // A key, or a label that passes its click on, has no pointer of its own.
    if (!pointer || !event.detail || !(event.target instanceof Element)) return;
    const control = controlOf(event.target);
    const second =
      first && (pointer.pointerType === "mouse" ? event.detail > 1 : tapsAgain(first, pointer));
    if (second && (control !== first?.control || control.closest("[data-once]"))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { control, x: pointer.clientX, y: pointer.clientY, at: event.timeStamp };
    }
  }

  addEventListener("pointerdown", (event) => (down = event), true);
  addEventListener("click", judge, true);
}

/** Browsers number quick taps on neighbouring cards like a double click, though each is meant. */
function tapsAgain(first: Press, pointer: PointerEvent): boolean {
  if (pointer.timeStamp - first.at > DOUBLE_TAP_MS) return false;
  if (Math.hypot(pointer.clientX - first.x, pointer.clientY - first.y) > DRIFT_PX) return false;
  const [there, here] = [
    document.elementFromPoint(first.x, first.y),
    document.elementFromPoint(pointer.clientX, pointer.clientY),
  ];
  const stillThere = there && controlOf(there) === first.control;
  return !stillThere || (!!here && controlOf(here) === first.control);
}

function controlOf(target: Element): Element {
  return target.closest("label") ?? target.closest(CONTROL) ?? target;
}
