/** Cards travel: a card that appears flies in from wherever it last was. */

import type { Attachment } from "svelte/attachments";
import { paced } from "../pace";

/** The element that a card comes from when it was not in sight. */
export interface Origin {
  selector: string;
  delay?: number;
}

const FLIGHT_MS = 300;

let lastSeen = new Map<string | undefined, DOMRect>();

/** Call just before the cards move. */
export function noteCardPlaces(): void {
  const cards = document.querySelectorAll<HTMLElement>("[data-card]");
  lastSeen = new Map([...cards].map((card) => [card.dataset.card, card.getBoundingClientRect()]));
}

function fly(node: HTMLElement, { selector, delay = 0 }: Origin): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const seen = lastSeen.get(node.dataset.card);
  const from = seen ?? document.querySelector(selector)?.getBoundingClientRect();
  if (!from) return;
  const to = node.getBoundingClientRect();
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const flight = node.animate(
    [
      { translate: `${x}px ${y}px`, scale: seen ? from.width / to.width : 0.35, opacity: +!!seen },
      { opacity: 1, offset: 0.3 },
      { translate: "0 0", scale: 1 },
    ],
    { duration: paced(FLIGHT_MS), delay: paced(delay), easing: "ease-out", fill: "backwards" },
  );
  // On its way it crosses other cards and buttons, and a tap there is meant for them.
  node.style.pointerEvents = "none";
  flight.onfinish = flight.oncancel = () => (node.style.pointerEvents = "");
}

/** `origin` is asked once, when the card appears. */
export function arrives(origin: () => Origin): Attachment<HTMLElement> {
  // A microtask reads nothing reactively, and runs before the card is first painted.
  return (node) => queueMicrotask(() => node.isConnected && fly(node, origin()));
}

export function plateOf(seat: number): string {
  return `[data-seat="${seat}"]`;
}

/** Tells where a seat's plate is, now and whenever it moves, as when a phone is turned. */
export function followPlate(seat: number, place: (plate: DOMRect) => void): () => void {
  const plate = document.querySelector(plateOf(seat));
  if (!plate) return () => {};
  const tell = () => place(plate.getBoundingClientRect());
  const moves = new MutationObserver(tell);
  moves.observe(plate, { attributeFilter: ["style"] });
  tell();
  return () => moves.disconnect();
}
