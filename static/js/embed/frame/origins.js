/**
 * Whether an edition's `embed_from` names an origin, as `frame-ancestors` would read it.
 * @type {(origin: string, allowed: string[]) => boolean}
 */
export function isAllowed(origin, allowed) {
  if (!/^https?:\/\/[^/*]+$/.test(origin)) return false;
  // A site that is named with http may have moved to https.
  const forms = [origin, origin.replace("https:", "http:")];
  return allowed.some((source) => {
    const [start, end] = source.split("*");
    return forms.some((form) =>
      end === undefined ? form === source : form.startsWith(start) && form.endsWith(end),
    );
  });
}
