const TIMEOUT = 15_000;

/**
 * For /go, which lies outside every edition's API. The status is 0 if no answer came.
 * @type {(url: string, body: object) => Promise<{status: number, reply: any}>}
 */
export async function postJson(url, body) {
  const timer = new AbortController();
  setTimeout(() => timer.abort(), TIMEOUT);
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: timer.signal,
  }).catch(() => null);
  return { status: response?.status ?? 0, reply: await response?.json().catch(() => null) };
}
