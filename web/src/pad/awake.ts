/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function keepScreenAwake(): () => void {
  // Plain HTTP, as on home Wi-Fi, has no wake lock.
  if (!("wakeLock" in navigator)) return () => {};
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  function take() {
    lock = lock.then((held) =>
      held?.released === false ? held : navigator.wakeLock.request().catch(() => undefined),
    );
  }

  // The browser lets go when the page is hidden, and Safari may refuse until the page is touched.
  const listening = new AbortController();
  for (const type of ["visibilitychange", "click"])
    document.addEventListener(type, take, { signal: listening.signal });
  take();
  return () => {
    listening.abort();
    void lock.then((held) => held?.release());
  };
}
