/** On the static site, entries wait for this device's storage and never for a connection. */

export const ON_DEVICE = import.meta.env.MODE === "site";

export const WAITING = ON_DEVICE
  ? {
      count: "unsaved.count",
      line: "unsaved.line",
      row: "unsaved.row",
      away: "unsaved.away",
      export: "unsaved.export",
    }
  : {
      count: "pad.waiting",
      line: "pad.waiting-line",
      row: "pad.row-waiting",
      away: "pad.offline",
      export: "pad.export-waiting",
    };
