/** The worker that runs the application. Each tab has its own, and they share one database. */

import { Database } from "./database";
import type { Bytes, Download, FromApp, ToApp } from "./messages";
import { retryDownload } from "./packs";
import { startPython } from "./python";
import { Search } from "./search";

const post: (message: FromApp) => void = postMessage;
const reportFor = (worker: "app" | "search") => (download: Download | null) =>
  post({ type: "download", worker, download });

const otherTabs = new BroadcastChannel("hearts.logs");
const database = new Database("hearts", (log, seq) => otherTabs.postMessage([log, seq]));
const search = new Search(reportFor("search"));

const started = startPython(reportFor("app")).then(({ pyodide, loadPack }) => {
  const host = {
    transact: database.transact,
    loadPack,
    askSecond: search.ask,
    busy: (busy: boolean) => post({ type: "busy", busy }),
    answer: (number: number, status: number, mediaType: string, content: Bytes) =>
      post({ type: "answer", number, status, mediaType, content }),
    message: (number: number, json: string) => post({ type: "message", number, json }),
    closed: (number: number) => post({ type: "closed", number }),
  };
  const app = pyodide.pyimport("hearts.device.worker").Worker(host);
  Object.assign(self, { host }); // The tests of the store use it.
  otherTabs.onmessage = ({ data: [log, seq] }) => app.hear_of(log, seq);
  return app;
});

onmessage = async ({ data }: MessageEvent<ToApp>) => {
  if (data.type === "retry") {
    retryDownload();
    search.retryDownload();
    return;
  }
  const app = await started;
  if (data.type === "request")
    app.request(data.number, data.method, data.path, data.body, data.language, data.now);
  else if (data.type === "follow") app.follow(data.number, data.path);
  else app.unfollow(data.number);
};
