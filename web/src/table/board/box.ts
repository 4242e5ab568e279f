/** Rectangles on the felt, in pixels. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A card's height, in its own widths. */
export const CARD_SHAPE = 1.4;

export function boxAround(x: number, y: number, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function boxStyle({ x, y, width, height }: Box): string {
  return `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}
