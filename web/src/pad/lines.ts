/** The pad's rows with this phone's waiting edits laid over them. Only the server scores. */

import type { Edit, Entry, Pad, PadRow } from "../api/pads";
import { bySide, sideCount, sideSums } from "./sides";

export interface Line {
  id: string;
  entry: Entry;
  /** Null while the entry waits to be sent. */
  row: PadRow | null;
  /** The ids of the entries that it shows, and of their rivals. An edit names them as its `saw`. */
  entries: string[];
  rivals: string[];
}

export function lineOf(row: PadRow): Line {
  // A pad that was stored in the outbox before entries had ids lacks them.
  const rivals = row.rivals.flatMap((rival) => rival.entries ?? [rival.id]);
  return { id: row.id, entry: row.entry, row, entries: row.entries ?? [row.id], rivals };
}

const holds = (line: Line, id: string) =>
  line.id === id || line.entries.includes(id) || line.rivals.includes(id);

/** The server may have put a waiting entry into another phone's row, which is then not the edit's. */
function isFor(line: Line, edit: { row: string; saw?: string[] | null }): boolean {
  return line.id === edit.row || line.entries.every((id) => edit.saw?.includes(id));
}

/** The waiting edits that no waiting undo takes back. */
function standing(waiting: Edit[]): Edit[] {
  const undone = undoneBy(waiting);
  return waiting.filter((edit) => edit.type !== "undo" && !undone.includes(edit.id));
}

function undoneBy(waiting: Edit[]): string[] {
  const undos = waiting.filter((edit) => edit.type === "undo");
  const putBack = (undo: Edit) => undos.some((other) => other.edit === undo.id);
  return undos.filter((undo) => !putBack(undo)).map((undo) => undo.edit);
}

export function linesOf(rows: PadRow[], waiting: Edit[]): Line[] {
  const undone = undoneBy(waiting);
  let lines: Line[] = rows.filter((row) => !undone.includes(row.id)).map(lineOf);
  for (const edit of standing(waiting)) {
    if (edit.type === "add" && !lines.some((line) => holds(line, edit.id))) {
      lines.push({ id: edit.id, entry: edit.entry, row: null, entries: [edit.id], rivals: [] });
    } else if (edit.type === "correct") {
      const corrected = { entry: edit.entry, row: null, entries: [edit.id] };
      lines = lines.map((line) => (isFor(line, edit) ? { ...line, ...corrected } : line));
    } else if (edit.type === "remove") {
      lines = lines.filter((line) => !isFor(line, edit));
    }
  }
  return lines;
}

/** The edit that Undo would take back. What lies beneath the server's last is not known here. */
export function undoTarget(pad: Pad, waiting: Edit[]): Pad["undo"] {
  const last = standing(waiting).at(-1);
  if (last) return { edit: last.id, type: last.type, entries: [] };
  return pad.undo && !undoneBy(waiting).includes(pad.undo.edit) ? pad.undo : null;
}

/** What the cards in each side's pile add up to, before any moon or bonus. */
export function faceValue(pad: Pad, entry: Entry): number[] {
  const sides = sideCount(pad);
  if (entry.kind === "numbers") return bySide(sides, entry.points);
  const hearts = sideSums(sides, entry.kind === "taken" ? entry.hearts : []);
  const points = hearts.map((count) => count * pad.form.heart_points);
  for (const [card, seat] of Object.entries(entry.cards ?? {}))
    points[seat % sides] += pad.rules.card_points[card];
  return points;
}

/** Whether an entry tells of the deal that a line holds, whichever way each was entered. */
export function sameDeal(pad: Pad, line: Line, entry: Entry): boolean {
  const taken = asTaken(pad, entry);
  const alike = (points?: number[]) => points && taken.every((each, side) => each === points[side]);
  if (alike(asTaken(pad, line.entry)) || alike(line.row?.points)) return true;
  // A moon that was typed as scored no longer shows what was taken.
  const shooter = line.row?.shooter ?? null;
  if (shooter === null || line.entry.kind !== "numbers") return false;
  return taken.every((each, side) =>
    side === shooter % taken.length ? each >= pad.form.sum : each <= 0,
  );
}

function asTaken(pad: Pad, entry: Entry): number[] {
  const points = [...faceValue(pad, entry)];
  if (entry.kind === "moon") points[entry.shooter % points.length] += pad.rules.pot;
  return withoutShares(pad, points);
}

/** With no bonus cards, a number below nought among penalties is a share of the clear bonus. */
export function withoutShares({ rules, form }: Pad, points: number[]): number[] {
  const hasShares = rules.options.clear_bonus && form.sum === rules.pot && Math.max(...points) > 0;
  return hasShares ? points.map((each) => Math.max(each, 0)) : points;
}

export function sameEntry(one: Entry, other: Entry): boolean {
  const sorted = (_: string, value: unknown) =>
    value?.constructor === Object ? Object.entries(value).sort() : value;
  return JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}
