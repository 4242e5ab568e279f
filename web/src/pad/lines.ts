/** The pad's rows with this phone's waiting edits laid over them. Only the server scores. */

import type { Edit, Entry, Pad, PadRow } from "../api/pads";

export interface Line {
  id: string;
  entry: Entry;
  /** Null while the entry waits to be sent. */
  row: PadRow | null;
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
  let lines: Line[] = rows
    .filter((row) => !undone.includes(row.id))
    .map((row) => ({ id: row.id, entry: row.entry, row }));
  for (const edit of standing(waiting)) {
    if (edit.type === "add" && !lines.some((line) => line.id === edit.id)) {
      lines.push({ id: edit.id, entry: edit.entry, row: null });
    } else if (edit.type === "correct") {
      const corrected = { id: edit.row, entry: edit.entry, row: null };
      lines = lines.map((line) => (line.id === edit.row ? corrected : line));
    } else if (edit.type === "remove") {
      lines = lines.filter((line) => line.id !== edit.row);
    }
  }
  return lines;
}

/** The edit that Undo would take back. What lies beneath the server's last is not known here. */
export function undoTarget(pad: Pad, waiting: Edit[]): Pad["undo"] {
  const last = standing(waiting).at(-1);
  if (last) return { edit: last.id, type: last.type };
  return pad.undo && !undoneBy(waiting).includes(pad.undo.edit) ? pad.undo : null;
}

/** What the cards in each pile add up to, before any moon or bonus. */
export function faceValue(pad: Pad, entry: Entry): number[] {
  if (entry.kind === "numbers") return entry.points;
  const points = pad.names.map((_, seat) =>
    entry.kind === "taken" ? entry.hearts[seat] * pad.form.heart_points : 0,
  );
  for (const [card, seat] of Object.entries(entry.cards))
    points[seat] += pad.rules.card_points[card];
  return points;
}

export function sameEntry(one: Entry, other: Entry): boolean {
  const sorted = (_: string, value: unknown) =>
    value?.constructor === Object ? Object.entries(value).sort() : value;
  return JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}
