/** How the felt and the hand share the screen, so that the trick is the largest thing on it. */

import { feltLayout, type Seating } from "./felt-layout";
import { handFrame, type HandFrame } from "./hand-layout";
import { cardWidthOf } from "./seat-ring";

interface BoardLayout {
  /** The hand is beside the felt, as on a phone's side. */
  sideways: boolean;
  /** The facts take an empty corner, and leave their height to the trick. */
  cornered: boolean;
  felt: { width: number; height: number };
  frame: HandFrame;
}

// Their usual heights.
const [FACTS, PROMPT] = [26, 62];
const HAND_TO_TRICK = 0.85;
// On a phone's side: the most of the width that the felt takes, and what it leaves at the least.
const SPLIT = { usual: { felt: 0.6, hand: 320 }, crowded: { felt: 0.66, hand: 290 } };
const BESIDE_SLIP = 0.48;

/** With `besideSlip`, a lesson's words take the top of the hand's side of the screen. */
export function boardLayout(
  width: number,
  height: number,
  seating: Seating,
  handSize: number,
  besideSlip = false,
): BoardLayout {
  const sideways = besideSlip || (width > height * 1.5 && height < 460);
  const cornered = !sideways && width >= 1200 && !seating.widowSize;
  const split = seating.players > 4 ? SPLIT.crowded : SPLIT.usual;
  const shared = Math.max(width / 2, Math.min(width * split.felt, width - split.hand));
  const feltWidth = besideSlip ? width * BESIDE_SLIP : sideways ? shared : width;
  const handWidth = sideways ? width - feltWidth : width;
  const handHeight = besideSlip ? 0 : height * (sideways ? 0.54 : 0.275);
  const feltWith = (frame: HandFrame) => ({
    width: feltWidth,
    height: sideways ? height : height - (cornered ? 0 : FACTS) - PROMPT - frame.height,
  });

  const tight = feltWith(handFrame(handWidth, handHeight, handSize));
  const trickCard = cardWidthOf(feltLayout(tight.width, tight.height, seating));
  const frame = handFrame(handWidth, handHeight, handSize, trickCard * HAND_TO_TRICK);
  return { sideways, cornered, felt: feltWith(frame), frame };
}
