/** A sheet being imported: the file, how it is to be read, and what the server makes of it. */

import { importSheet, previewSheet, type HowToRead, type Pad } from "../api/pads";
import { asFailure, Failure } from "../api/transport";
import type { Schemas } from "../api/types";

// The server holds to this too; checking here spares a slow upload.
const MOST_MEGABYTES = 2;

export class Importing {
  name = $state("");
  sheet = $state.raw<Schemas["SheetScores"] | null>(null);
  /** Every question asked about this file. An answered one stays, so that it can be changed. */
  doubts = $state.raw<Schemas["SheetDoubt"][]>([]);
  how = $state.raw<HowToRead>({});
  failure = $state.raw<Failure | null>(null);

  #file = new Blob();
  #asked = 0;

  async choose(file: File): Promise<void> {
    const { code } = this.how;
    this.name = file.name;
    this.doubts = [];
    this.sheet = null;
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
    await this.#read(code ? { code } : {});
  }

  set(setting: string, value: string): Promise<void> {
    return this.#read({ ...this.how, [setting]: value });
  }

  open(): Promise<Pad> {
    return importSheet(this.#file, this.how);
  }

  async #read(how: HowToRead): Promise<void> {
    this.how = how;
    if (!this.name) return;
    const question = ++this.#asked;
    const answer = await previewSheet(this.#file, how).catch(asFailure);
    if (question !== this.#asked) return;
    this.failure = answer instanceof Error ? answer : null;
    this.sheet = answer instanceof Error ? null : answer.sheet;
    const doubt = answer instanceof Error ? null : answer.doubt;
    const answered = this.doubts.filter(({ setting }) => setting in how);
    this.doubts = doubt ? [...answered, doubt] : answered;
  }
}
