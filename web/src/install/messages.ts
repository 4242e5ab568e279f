/** What a tab and the service worker say to each other. */

export type ToWorker =
  /** It is answered with a `Report`. `script` is the address of one of the tab's own scripts. */
  | { type: "check"; script: string }
  /** A waiting release takes over, if every tab is between games. */
  | { type: "switch" };

export interface Report {
  /** Every file of the release is on the device. */
  whole: boolean;
  /** The tab that asked belongs to another release. */
  outdated: boolean;
}

/** Each tab holds a share of this lock while it is between games. */
export const betweenGamesLock = (root: string) => `hearts between games ${root}`;
