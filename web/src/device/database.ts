/** The rows of `hearts.app.store` in IndexedDB. `hearts.device.indexeddb` sends the steps. */

import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from "idb";

type Value = string | number | boolean | null;
type Row = Record<string, Value>;
/** The values that a field may have. */
type Condition = Value[] | { from: number; below: number };
type Where = Record<string, Condition>;

type Step = { set: string } & (
  | { do: "add" | "put" | "merge"; rows: Row[] }
  | { do: "read"; where: Where; fields: string[]; latest: [string, number] | null }
  | { do: "update"; where: Where; values: Row }
  | { do: "delete"; where: Where }
);

type Rows = IDBPObjectStore<unknown, string[], string, "readwrite">;
type Upgrade = IDBPTransaction<unknown, string[], "versionchange">;

/** Each brings the database to the next version. Add to the list, and never change one. */
const MIGRATIONS: ((database: IDBPDatabase, upgrade: Upgrade) => void)[] = [
  (database, upgrade) => {
    const keys = {
      logs: ["id"],
      events: ["log", "seq"],
      receipts: ["log", "key"],
      members: ["player", "log"],
      accounts: ["log"],
      reviews: ["game", "deal", "seat"],
      records: ["id"],
      practice: ["player", "puzzle"],
    };
    for (const [name, keyPath] of Object.entries(keys))
      database.createObjectStore(name, { keyPath });
    upgrade.objectStore("events").createIndex("by-type", ["log", "type", "seq"]);
  },
];

const FAILURES: Record<string, string | undefined> = {
  ConstraintError: "conflict",
  QuotaExceededError: "storage-full",
  VersionError: "newer-log",
};

export class Database {
  #opened?: Promise<IDBPDatabase>;

  /** `onGrown` hears of each log that has been added to, once that is stored. */
  constructor(
    private name: string,
    private onGrown: (log: string, seq: number) => void,
  ) {}

  /** Takes all the steps or none, and answers only once they are on the disk. */
  transact = async (json: string): Promise<string> => {
    const steps: Step[] = JSON.parse(json);
    try {
      const rows = steps.length ? await this.#take(steps) : [];
      for (const step of steps)
        if (step.do === "merge")
          for (const head of step.rows) this.onGrown(head.id as string, head.seq as number);
      return JSON.stringify({ rows, failure: null });
    } catch (error) {
      const failure = FAILURES[(error as Error).name] ?? "storage-failed";
      // Safari drops the connection of a page that has slept, and only a new one works.
      if (failure !== "conflict") this.#close();
      return JSON.stringify({ failure });
    }
  };

  async #take(steps: Step[]): Promise<Row[]> {
    const database = await this.#open();
    const mode = steps.every((step) => step.do === "read") ? "readonly" : "readwrite";
    const sets = steps.map((step) => step.set);
    const transaction = database.transaction(sets, mode, { durability: "strict" });
    const ended = transaction.done.catch(() => {});
    let rows: Row[] = [];
    try {
      for (const step of steps) rows = await take(step, transaction.objectStore(step.set) as Rows);
      await transaction.done;
    } catch (error) {
      // A request that fails aborts its transaction, but an exception of our own would commit half.
      try {
        transaction.abort();
      } catch {
        // It has ended already.
      }
      await ended;
      throw transaction.error ?? error;
    }
    return rows;
  }

  #open(): Promise<IDBPDatabase> {
    return (this.#opened ??= openDB(this.name, MIGRATIONS.length, {
      upgrade(database, version, _, transaction) {
        for (const migrate of MIGRATIONS.slice(version)) migrate(database, transaction);
      },
      // A newer release in another tab is waiting to migrate.
      blocking: () => this.#close(),
      terminated: () => this.#close(),
    }));
  }

  #close(): void {
    this.#opened?.then((database) => database.close()).catch(() => {});
    this.#opened = undefined;
  }
}

async function take(step: Step, set: Rows): Promise<Row[]> {
  const keyOf = (row: Row) => (set.keyPath as string[]).map((field) => row[field] as IDBValidKey);
  const each = (rows: Row[], write: (row: Row) => Promise<unknown>) => Promise.all(rows.map(write));
  switch (step.do) {
    case "read":
      return chosen(await find(set, step.where), step.fields, step.latest);
    case "add":
    case "put":
      await each(step.rows, (row) => set[step.do as "add" | "put"](row));
      break;
    case "merge":
      await each(step.rows, async (row) => set.put({ ...(await set.get(keyOf(row))), ...row }));
      break;
    case "update":
      await each(await find(set, step.where), (row) => set.put({ ...row, ...step.values }));
      break;
    case "delete":
      await each(await find(set, step.where), (row) => set.delete(keyOf(row)));
  }
  return [];
}

async function find(set: Rows, where: Where): Promise<Row[]> {
  const source = where.type && set.name === "events" ? set.index("by-type") : set;
  const ranges = keyRanges(source.keyPath as string[], where, []);
  const found: Row[][] = await Promise.all(ranges.map((range) => source.getAll(range)));
  const tests = Object.entries(where).map(([field, condition]) => meets(field, condition));
  return found.flat().filter((row) => tests.every((test) => test(row)));
}

/** The stretches of a key that can hold matching rows, narrowed for as long as `where` names it. */
function keyRanges([field, ...rest]: string[], where: Where, start: Value[]): IDBKeyRange[] {
  const condition: Condition | undefined = where[field];
  // An array sorts after every number and string.
  if (!condition) return [IDBKeyRange.bound(start, [...start, []])];
  if (Array.isArray(condition))
    return [...new Set(condition)].flatMap((value) => keyRanges(rest, where, [...start, value]));
  if (condition.from >= condition.below) return [];
  return [IDBKeyRange.bound([...start, condition.from], [...start, condition.below], false, true)];
}

function meets(field: string, condition: Condition): (row: Row) => boolean {
  if (!Array.isArray(condition))
    return (row) => condition.from <= Number(row[field]) && Number(row[field]) < condition.below;
  const values = new Set(condition);
  return (row) => values.has(row[field]);
}

function chosen(rows: Row[], fields: string[], latest: [string, number] | null): Row[] {
  if (latest) {
    const [field, most] = latest;
    rows = rows.sort((a, b) => Number(b[field]) - Number(a[field])).slice(0, most);
  }
  if (!fields.length) return rows;
  return rows.map((row) => Object.fromEntries(fields.map((field) => [field, row[field]])));
}
