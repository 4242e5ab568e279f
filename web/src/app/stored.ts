/** What this browser remembers. Storage may be full or forbidden, and the page works without it. */

export function recall<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(localStorage.getItem(`hearts.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Whether it was stored. */
export function store(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`hearts.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(`hearts.${key}`);
  } catch {
    // Then nothing was stored either.
  }
}
