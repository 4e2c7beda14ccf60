/** @import { Page } from "../pages/page.js" */
import { say } from "../language/wording.js";
import { byId, el } from "../ui/dom.js";

/**
 * Offers the race that is on, as the page opens and whenever the member comes back to it.
 * @param {Pick<Page, "api" | "go">} page
 * @param {string} root
 */
export function offerRace({ api, go }, root) {
  const title = el("bdi");
  const join = { class: "button primary", onclick: () => go(`${root}race`) };
  const offer = el(
    "aside",
    { id: "race-offer", "aria-label": say("Race"), hidden: true },
    title,
    el("button", join, say("Join the race")),
  );
  byId("greeting").after(offer);
  let isAsking = false;

  async function check() {
    if (document.hidden || isAsking) return;
    isAsking = true;
    const reply = await api.request("race/offer", null, () => true).catch(() => null);
    isAsking = false;
    if (!reply) return;
    title.textContent = reply.title;
    offer.hidden = !reply.title;
  }

  for (const type of ["focus", "online", "pageshow"]) addEventListener(type, check);
  document.addEventListener("visibilitychange", check);
  void check();
}
