/** A sheet being imported: the file, how it is to be read, and what the server makes of it. */

import { importSheet, previewSheet, type HowToRead, type Pad } from "../api/pads";
import { asFailure, Failure } from "../api/transport";
import type { Schemas } from "../api/types";

// The server holds to this too; checking here spares a slow upload.
const MOST_MEGABYTES = 4;

export type Role = Schemas["SheetColumn"]["role"];

export class Importing {
  name = $state("");
  sheet = $state.raw<Schemas["SheetScores"] | null>(null);
  games = $state.raw<Schemas["SheetGameView"][]>([]);
  table = $state.raw<Schemas["SheetTableView"] | null>(null);
  /** Every question asked about this file. An answered one stays, so that it can be changed. */
  doubts = $state.raw<Schemas["SheetDoubt"][]>([]);
  how = $state.raw<HowToRead>({});
  failure = $state.raw<Failure | null>(null);

  #file = new Blob();
  #asked = 0;
  #defaultCode: Promise<string>;

  /** `defaultCode` names the rules for a sheet that names none. */
  constructor(defaultCode: Promise<string>) {
    this.#defaultCode = defaultCode;
  }

  async choose(file: File): Promise<void> {
    const { code } = this.how;
    this.name = file.name;
    this.doubts = [];
    this.sheet = this.table = null;
    this.games = [];
    this.#asked++;
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
      this.#file = new Blob();
      this.name = "";
      const words = { key: "error.file-too-large", args: { megabytes: MOST_MEGABYTES } };
      this.failure = new Failure(words, "file-too-large", 413);
      return;
    }
    try {
      // A copy, since a browser refuses to read a file again once it has changed.
      this.#file = new Blob([await file.arrayBuffer()]);
    } catch {
      this.name = "";
      this.failure = new Failure({ key: "pad.unreadable", args: {} }, "unreadable", 400);
      return;
    }
    await this.#read({ "default-code": await this.#defaultCode, ...(code && { code }) });
  }

  /** The game that is shown, counted from 1. */
  get game(): number {
    return Number(this.how.game ?? this.games.length);
  }

  get file(): Blob {
    return this.#file;
  }

  /** How the whole sheet is read, without what is only shown of it. */
  get settings(): HowToRead {
    return without(this.how, "game", "table");
  }

  /** Another reading has other games, and has not been confirmed. */
  set(setting: string, value: string, shown: HowToRead = {}): Promise<void> {
    const settings = without(this.settings, "confirm");
    this.doubts = this.doubts.filter((doubt) => doubt.setting !== "confirm");
    return this.#read({ ...settings, ...shown, [setting]: value });
  }

  setRole(letter: string, role: Role): Promise<void> {
    const column = this.#column(letter);
    const others = listed(this.how.columns).filter((each) => !each.startsWith(column));
    this.doubts = this.doubts.filter(({ setting }) => setting !== "columns");
    return this.set("columns", [...others, column + role].join(), {
      table: String(this.table?.number),
    });
  }

  asksAbout(letter: string): boolean {
    const open = this.doubts.find(({ setting }) => setting === "columns");
    const answer = listed(open?.values[0]).at(-1);
    return !this.sheet && !!answer?.startsWith(this.#column(letter));
  }

  skips(table: number): boolean {
    return listed(this.how.skip).includes(String(table));
  }

  skip(table: number, skips: boolean): Promise<void> {
    const others = listed(this.how.skip).filter((each) => each !== String(table));
    const tables = skips ? [...others, table] : others;
    return this.set("skip", tables.join(), { table: String(table) });
  }

  show(table: number): Promise<void> {
    return this.#read({ ...this.how, table: String(table) });
  }

  chooseGame(game: number): Promise<void> {
    return this.#read({ ...this.how, game: String(game) });
  }

  /** Forgets every answer but the rules and the encoding. */
  startOver(): Promise<void> {
    this.doubts = this.doubts.filter(({ setting }) => setting === "encoding");
    const kept = ["code", "default-code", "encoding"];
    return this.#read(
      without(this.how, ...Object.keys(this.how).filter((name) => !kept.includes(name))),
    );
  }

  open(): Promise<Pad> {
    return importSheet(this.#file, { ...this.settings, game: String(this.game) });
  }

  /** How the `columns` setting names a column of the table that is shown. */
  #column(letter: string): string {
    return this.table && this.table.count > 1 ? `${this.table.number}:${letter}=` : `${letter}=`;
  }

  async #read(how: HowToRead): Promise<void> {
    this.how = how;
    if (!this.name) return;
    const question = ++this.#asked;
    const answer = await previewSheet(this.#file, { table: "0", ...how }).catch(asFailure);
    if (question !== this.#asked) return;
    const view = answer instanceof Error ? null : answer;
    const refusal = view?.refusal && new Failure(view.refusal, "refused", 400);
    this.failure = answer instanceof Error ? answer : (refusal ?? null);
    this.sheet = view?.sheet ?? null;
    this.games = view?.games ?? [];
    // The table stays through a failure, so that what caused it can be changed back.
    this.table = view?.table ?? this.table;
    const doubt = view?.doubt;
    const answered = this.doubts.filter(
      ({ setting }) => setting in how && setting !== doubt?.setting,
    );
    this.doubts = doubt ? [...answered, doubt] : answered;
  }
}

const without = (how: HowToRead, ...names: string[]): HowToRead =>
  Object.fromEntries(Object.entries(how).filter(([name]) => !names.includes(name)));

const listed = (text = "") => text.split(",").filter(Boolean);
