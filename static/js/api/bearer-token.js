/** @type {(token: string, send?: typeof fetch) => typeof fetch} */
export const withBearerToken =
  (token, send = fetch) =>
  (url, options) =>
    send(url, {
      ...options,
      headers: { ...options?.headers, Authorization: `Bearer ${token}` },
    });
