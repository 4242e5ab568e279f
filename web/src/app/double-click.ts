const CONTROL = "a, button, summary";

/**
 * The second half of a double click lands on whatever the first uncovered: the next card, the
 * summary's button, a dialog's backdrop. It counts only on the control that took the first half.
 */
export function ignoreStrayDoubleClicks(): void {
  // Quick taps on neighbouring cards are numbered like a double click, and each is meant.
  let byMouse = false;
  let pressed: Element | null = null;

  function judge(event: MouseEvent) {
    if (!byMouse || !(event.target instanceof Element)) return;
    const control = event.target.closest("label") ?? event.target.closest(CONTROL) ?? event.target;
    if (event.detail <= 1) {
      pressed = control;
    } else if (control !== pressed) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"), true);
  addEventListener("click", judge, true);
}
