/** A card follows a finger or the mouse, and is let go over its goal or flicked at it. */

import type { Attachment } from "svelte/attachments";

/** Where a pointer was, and when in milliseconds. */
export interface Sample {
  x: number;
  y: number;
  at: number;
}

interface Drag {
  /** The way of a flick: -1 is up the screen, and 1 is down. */
  way: -1 | 1;
  isOverGoal: (point: Sample) => boolean;
  onlift?: (lifted: boolean) => void;
  /** Returns whether the card is about to leave, and so should wait where it was let go. */
  ondrop: () => boolean;
}

const LIFT_PX = 10;
// A press that strays less than this is still a tap or a click.
const TAP_PX = 20;
const CLICK_MS = 100;
const FLICK = { px: 28, pxPerMs: 0.45, lastMs: 100 };
// A card that is refused, or whose move is delayed, goes back after this long.
const WAIT_MS = 900;

/** Whether the pointer was still moving fast that way, and not along the hand, at its end. */
export function isFlick(path: Sample[], way: -1 | 1): boolean {
  const end = path[path.length - 1];
  const recent = path.find(({ at }) => end.at - at <= FLICK.lastMs) ?? end;
  const onward = (end.y - recent.y) * way;
  return (
    (end.y - path[0].y) * way >= FLICK.px &&
    onward > FLICK.pxPerMs * (end.at - recent.at) &&
    onward > Math.abs(end.x - recent.x) / 2
  );
}

/** While the card is held, its `data-held` is "over" above the goal and "away" elsewhere. */
export function draggable({ way, isOverGoal, onlift, ondrop }: Drag): Attachment<HTMLElement> {
  return (node) => {
    let pointer: number | undefined;
    let path: Sample[] = [];
    let farthest = 0;
    let waiting: ReturnType<typeof setTimeout> | undefined;

    function note({ clientX: x, clientY: y, timeStamp: at }: PointerEvent): Sample {
      path.push({ x, y, at });
      return { x, y, at };
    }

    function press(event: PointerEvent) {
      if (event.button || !event.isPrimary || node.matches(":disabled, [data-held]")) return;
      [pointer, path, farthest] = [event.pointerId, [], 0];
      note(event);
      node.setPointerCapture(pointer);
    }

    function follow(event: PointerEvent) {
      if (event.pointerId !== pointer) return;
      const point = note(event);
      const [x, y] = [point.x - path[0].x, point.y - path[0].y];
      farthest = Math.max(farthest, Math.hypot(x, y));
      if (farthest < LIFT_PX) return;
      node.style.translate = `${x}px ${y}px`;
      node.dataset.held = farthest >= TAP_PX && isOverGoal(point) ? "over" : "away";
      onlift?.(true);
    }

    function letGo(event: PointerEvent) {
      if (event.pointerId !== pointer) return;
      pointer = undefined;
      note(event);
      const arrived = node.dataset.held === "over" || isFlick(path, way);
      if (event.type === "pointerup" && arrived && ondrop()) waiting = setTimeout(putBack, WAIT_MS);
      else putBack();
    }

    function putBack() {
      node.style.translate = "";
      delete node.dataset.held;
      onlift?.(false);
    }

    // A mouse ends every drag with a click. A later one is a key's or a screen reader's.
    function dropClick(event: MouseEvent) {
      const endsDrag = farthest >= TAP_PX && event.timeStamp - path[path.length - 1].at < CLICK_MS;
      if (endsDrag && event.detail) event.stopPropagation();
    }

    const listening = new AbortController();
    const { signal } = listening;
    node.addEventListener("pointerdown", press, { signal });
    node.addEventListener("pointermove", follow, { signal });
    node.addEventListener("pointerup", letGo, { signal });
    node.addEventListener("lostpointercapture", letGo, { signal });
    node.addEventListener("click", dropClick, { signal, capture: true });
    return () => {
      listening.abort();
      clearTimeout(waiting);
      if (node.dataset.held) onlift?.(false);
    };
  };
}
