import type { Table } from "../api/types";

export function boardPath(position: string): string {
  return `/board/${position}`;
}

/** The path that leads back to the position from which this table plays on, if it does. */
export function boardOf(table: Pick<Table, "parent">): string | undefined {
  const position = table.parent?.match(/^analysis\/(.+)/)?.[1];
  return position && boardPath(position);
}
