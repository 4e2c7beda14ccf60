const TIMEOUT = 10_000;

/**
 * For what lies outside every edition's API: /go, and the admin. Null if no answer came.
 * @type {(url: string, options: RequestInit) => Promise<Response | null>}
 */
export function post(url, options) {
  // Safari 15 has no AbortSignal.timeout.
  const timer = new AbortController();
  setTimeout(() => timer.abort(), TIMEOUT);
  return fetch(url, { ...options, method: "POST", signal: timer.signal }).catch(() => null);
}
