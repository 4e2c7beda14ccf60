// Keeps the class's panel up to date, and sends its buttons without leaving the page.

const POLL_MS = 1500;
const TIMEOUT_MS = 10_000;

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const form = /** @type {HTMLFormElement} */ (byId("classroom"));
/** Requests go one at a time, so that a slow poll cannot bring back what a button removed. */
let queue = Promise.resolve();
const isOnDemand = "onDemand" in form.dataset;
let expiry = 0;

/**
 * Leaves alone what has not changed, which may have the focus or be under the pointer.
 * @type {(shown: Element, wanted: Element) => void}
 */
function patch(shown, wanted) {
  if (!shown.hasAttribute("data-parts")) {
    if (shown.isEqualNode(wanted)) return;
    const hadFocus = shown === document.activeElement;
    shown.replaceWith(wanted);
    if (hadFocus) /** @type {HTMLElement} */ (wanted).focus();
    return;
  }
  const parts = [...wanted.children];
  const kept = new Map([...shown.children].map((part) => [part.id, part]));
  for (const [id, part] of kept) if (!parts.some((each) => each.id === id)) part.remove();
  parts.forEach((part, index) => {
    const earlier = kept.get(part.id);
    if (earlier) patch(earlier, part);
    else shown.insertBefore(part, shown.children[index] ?? null);
  });
}

/** What a screen reader is told when it appears. */
const news = () =>
  [...form.querySelectorAll("[data-news], #class-names bdi")].map((node) => node.textContent);

/** @param {Element} wanted */
function show(wanted) {
  const [before, hadFocus] = [news(), form.contains(document.activeElement)];
  patch(byId("class-live"), wanted);
  const added = news().filter((text) => !before.includes(text));
  if (added.length) byId("class-news").textContent = added.join(". ");
  if (hadFocus && !form.contains(document.activeElement)) {
    byId("class-live").focus({ preventScroll: true });
  }
}

/** @param {FormData} [body] */
async function update(body) {
  const offline = byId("class-offline");
  const timer = new AbortController();
  setTimeout(() => timer.abort(), TIMEOUT_MS);
  try {
    const reply = await fetch(form.action, {
      ...(body && { method: "POST", body }),
      signal: timer.signal,
    });
    // She has been signed out, here or in another tab.
    if (reply.redirected || (body && reply.status === 403)) return location.reload();
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const wanted = page.getElementById("class-live");
    if (!wanted) throw new Error(reply.statusText);
    show(wanted);
    refreshAtExpiry();
    offline.textContent = "";
  } catch {
    offline.textContent ||= String(offline.dataset.text);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value, dataset } = /** @type {HTMLButtonElement} */ (event.submitter);
  if (dataset.confirm && !confirm(dataset.confirm)) return;
  const body = new FormData(form);
  body.delete("next");
  body.set(name, value);
  queue = queue.then(() => update(body));
});

// The next name moves under the pointer, where a double click would remove it too.
form.addEventListener("click", (click) => {
  if (click.detail > 1 && click.target instanceof HTMLButtonElement) click.preventDefault();
});

function refresh() {
  queue = queue.then(() => update());
  return queue;
}

async function poll() {
  if (!document.hidden) await refresh();
  setTimeout(poll, POLL_MS);
}

/** On a page that has a poll of its own, and sends "refresh" when someone has arrived. */
function refreshAtExpiry() {
  clearTimeout(expiry);
  const seconds = document.getElementById("class-until")?.dataset.seconds;
  if (isOnDemand && seconds) expiry = setTimeout(refresh, (Number(seconds) + 1) * 1000);
}

form.addEventListener("refresh", refresh);
refreshAtExpiry();
if (!isOnDemand) setTimeout(poll, POLL_MS);

export {};
