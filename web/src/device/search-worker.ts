/** The worker that does slow jobs: searches, reviews, statistics and workbooks. */

import type { FromSearch, ToSearch } from "./messages";
import { retryDownload } from "./packs";
import { startPython } from "./python";

const post: (message: FromSearch) => void = postMessage;

const started = startPython((download) => post({ type: "download", download })).then(
  ({ pyodide, loadPack }) => ({
    serve: pyodide.pyimport("hearts.device.second_worker").serve,
    loadPack,
  }),
);

onmessage = async ({ data }: MessageEvent<ToSearch>) => {
  if (data.type === "retry") return retryDownload();
  const { serve, loadPack } = await started;
  post({ type: "outcome", number: data.number, outcome: await serve(data.job, loadPack) });
};
