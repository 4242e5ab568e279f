/** Answers that never change, which `publishing/prepared.py` works out when the site is built. */

import { root } from "../app/addresses";

/** Each distinct value, once. A list or an object holds the numbers of its members. */
type Values = (string | number | boolean | null | number[] | Record<string, number>)[];

interface Answers {
  questions: Record<string, number | undefined>;
  values: Values;
}

const WITHIN_MS = 15_000;

const fetched = new Map<string, Promise<Answers | undefined>>();

/** The answer to this request, or undefined if Python must give it. */
export async function prepared(method: string, path: string, body?: unknown): Promise<unknown> {
  const name = fileFor(path);
  if (!name) return undefined;
  if (!fetched.has(name)) fetched.set(name, fetchAnswers(name));
  const answers = await fetched.get(name);
  const number = answers?.questions[question(method, path, body)];
  return answers && number !== undefined ? valueAt(answers.values, number) : undefined;
}

function fileFor(path: string): string | undefined {
  if (/^\/(server|presets|options|lesson|rules(\/[a-z-]+)?)$/.test(path)) return "start";
  const [, scene, preset] = /^\/(?:lesson\/([a-z-]+)|rules\/([a-z-]+)\/book)$/.exec(path) ?? [];
  return scene ? `scene-${scene}` : preset && `book-${preset}`;
}

function question(method: string, path: string, body: unknown): string {
  // The order in which the cards of a pass were picked makes no difference.
  const json = JSON.stringify(body ?? null, (key, value) =>
    key === "moves" ? value.map((cards: string[]) => cards.toSorted()) : value,
  );
  return `${method} ${path} ${json}`;
}

async function fetchAnswers(name: string): Promise<Answers | undefined> {
  try {
    const response = await fetch(`${root}prepared/${name}.json`, {
      signal: AbortSignal.timeout(WITHIN_MS),
    });
    return await response.json();
  } catch {
    // The next request tries the file again.
    fetched.delete(name);
    return undefined;
  }
}

function valueAt(values: Values, number: number): unknown {
  const value = values[number];
  if (Array.isArray(value)) return value.map((member) => valueAt(values, member));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, valueAt(values, member)]),
  );
}
