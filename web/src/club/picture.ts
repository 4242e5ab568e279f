/** Draws the standings for a chat, large enough to read on a phone without zooming. */

import type { Club, Standings } from "../api/clubs";
import { isoDate } from "../words/terms";
import { t } from "../words/words.svelte";
import { fitted, LINE_HEIGHT } from "./fitting";
import { dayText, figureText, measureLine, rankText, seasonName } from "./terms";

const WIDTH = 1080;
const MARGIN = 40;
const TITLE = 230;
const HEADINGS = 90;
const ROW = 92;
const NOTE = 100;
/** A chat shrinks a taller picture until it cannot be read. */
const MOST_ROWS = 50;

interface Column {
  left: number;
  width: number;
  align: "left" | "center" | "right";
}

const WHOLE: Column = { left: 70, width: 940, align: "left" };
const COLUMNS: Column[] = [
  { left: 56, width: 84, align: "center" },
  { left: 156, width: 420, align: "left" },
  { left: 586, width: 116, align: "right" },
  { left: 712, width: 100, align: "right" },
  { left: 846, width: 164, align: "right" },
];

export function drawStandings(canvas: HTMLCanvasElement, club: Club, standings: Standings): void {
  const { by, rows: everyone } = standings;
  const rows = everyone.slice(0, MOST_ROWS);
  const notes = [measureLine(club.rules, by)];
  if (rows.some((row) => row.provisional))
    notes.push(t("club.provisional-line", { count: standings.games_needed }));
  if (everyone.length > rows.length)
    notes.unshift(t("club.picture-rest", { count: everyone.length - rows.length }));
  const foot = TITLE + HEADINGS + rows.length * ROW + 16;
  canvas.width = WIDTH;
  canvas.height = foot + notes.length * NOTE + 16 + MARGIN;

  const pen = new Pen(canvas);
  pen.fill("--cloth", 0, 0, WIDTH, canvas.height);
  pen.fill("--paper", MARGIN, TITLE, WIDTH - 2 * MARGIN, canvas.height - TITLE - MARGIN);
  pen.fill("--ochre", MARGIN, TITLE, WIDTH - 2 * MARGIN, 10);
  pen.write(club.name, WHOLE, 36, 110, { size: 72, ink: "--paper", bold: true, serif: true });
  const games = t("club.game-count", { count: standings.games });
  const about = [t("app.title"), seasonName(club, standings.season), games, dayText(isoDate())];
  pen.write(about.join(" · "), WHOLE, 142, 72, { size: 36, ink: "--gold" });

  ["", "", t("evening.games"), t("evening.wins"), t(`club.by-${by}`)].forEach((text, column) =>
    pen.write(text, COLUMNS[column], TITLE + 18, HEADINGS - 22, { size: 30, ink: "--ink-soft" }),
  );
  rows.forEach((row, place) => {
    const top = TITLE + HEADINGS + place * ROW;
    if (row.rank === 1) pen.fill("--gold", MARGIN, top, WIDTH - 2 * MARGIN, ROW);
    else if (place % 2 === 0) pen.fill("--paper-deep", MARGIN, top, WIDTH - 2 * MARGIN, ROW);
    const cells = [rankText(row), row.name, row.games, row.wins, figureText(club.rules, row, by)];
    cells.forEach((cell, column) => {
      const style = { size: 46, ink: "--ink", bold: column === 1 || column === 4 };
      pen.write(String(cell), COLUMNS[column], top + 4, ROW - 8, style);
    });
  });
  notes.forEach((note, place) =>
    pen.write(note, WHOLE, foot + place * NOTE, NOTE, { size: 30, ink: "--ink-soft" }),
  );
}

interface Style {
  size: number;
  ink: string;
  bold?: boolean;
  serif?: boolean;
}

/** It takes its inks and typefaces from the page's own style sheet. */
class Pen {
  #context: CanvasRenderingContext2D;
  #page = getComputedStyle(document.documentElement);

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#context.textBaseline = "middle";
  }

  fill(ink: string, left: number, top: number, width: number, height: number): void {
    this.#context.fillStyle = this.#page.getPropertyValue(ink);
    this.#context.fillRect(left, top, width, height);
  }

  write(text: string, column: Column, top: number, height: number, style: Style): void {
    const [context, { left, width, align }] = [this.#context, column];
    const family = style.serif ? this.#page.getPropertyValue("--serif") : this.#page.fontFamily;
    const setSize = (size: number) =>
      (context.font = `${style.bold ? 700 : 400} ${size}px ${family}`);
    const { size, lines } = fitted(text, { width, height }, style.size, (line, size) => {
      setSize(size);
      return context.measureText(line).width;
    });
    setSize(size);
    context.fillStyle = this.#page.getPropertyValue(style.ink);
    context.textAlign = align;
    const x = left + width * { left: 0, center: 0.5, right: 1 }[align];
    lines.forEach((line, place) => {
      const offset = (place - (lines.length - 1) / 2) * size * LINE_HEIGHT;
      context.fillText(line, x, top + height / 2 + offset);
    });
  }
}
