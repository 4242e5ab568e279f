/** Puts the keyboard back where the next move is made: on the Pass button, or in the hand. */
export function focusMove(): void {
  // A frame later, the hand is drawn and a closed dialog has given the focus to its opener.
  requestAnimationFrame(() => {
    const places = [".board .send", '.hand .legal[tabindex="0"]', ".hand .legal", ".hand button"];
    const found = places.map((place) => document.querySelector<HTMLElement>(place)).find(Boolean);
    found?.focus({ preventScroll: true });
  });
}
