/** What the page and its two workers say to each other. */

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Download {
  percent: number;
  /**
   * While Python is `starting`, no bytes are coming. A download that has `stopped` will be tried
   * again, and one that is `gone` needs the page's new release.
   */
  state: "starting" | "going" | "stopped" | "gone";
}

export const STARTING: Download = { percent: 0, state: "starting" };

export type ToApp =
  | {
      type: "request";
      number: number;
      method: string;
      path: string;
      body: Bytes;
      language: string;
      now: number;
    }
  | { type: "follow"; number: number; path: string }
  | { type: "unfollow"; number: number }
  | { type: "retry" };

export type FromApp =
  | { type: "answer"; number: number; status: number; mediaType: string; content: Bytes }
  | { type: "message"; number: number; json: string }
  | { type: "closed"; number: number }
  | { type: "download"; worker: "app" | "search"; download: Download | null }
  /** Whether someone is waiting for a job, such as a bot's move. */
  | { type: "busy"; busy: boolean };

export type ToSearch = { type: "job"; number: number; job: Bytes } | { type: "retry" };

export type FromSearch =
  | { type: "outcome"; number: number; outcome: Bytes }
  | { type: "download"; download: Download | null };
