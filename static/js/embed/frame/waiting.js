// If the host has not answered by then, the game starts as it would in a plain `iframe`.
const HOST_TIMEOUT = 8000;

const { dataset } = document.documentElement;

/**
 * Holds the page's script back until the host has sent the reader's games.
 * @param {DOMStringMap} options From the server: see templates/partials/frame_script.html.
 */
export async function waitForHost({ bundle = "", root = "", allowed = "" }) {
  // A page's script does nothing while this is set: see tools/bundle.js.
  dataset.browser = "waiting";
  const [fetched] = await Promise.allSettled([
    import(bundle),
    new Promise((parsed) => addEventListener("DOMContentLoaded", parsed)),
  ]);
  if (fetched.status === "fulfilled") {
    await Promise.race([
      fetched.value.connectToHost(root, allowed.split(" ")),
      new Promise((expired) => setTimeout(expired, HOST_TIMEOUT)),
    ]);
  }
  if (dataset.browser !== "waiting") return;
  delete dataset.browser;
  // Only a new element runs. Having the same text, it passes the page's policy.
  const skipped = document.querySelector("#config ~ script:last-of-type");
  const text = skipped?.textContent;
  skipped?.replaceWith(Object.assign(document.createElement("script"), { text }));
}
