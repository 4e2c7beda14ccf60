/** @import { Page } from "../pages/page.js" */
import { say } from "../language/wording.js";
import { byId, el } from "../ui/dom.js";
import { onReturn } from "./on-return.js";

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

  const check = onReturn(async () => {
    const reply = await api.request("race/offer", null, () => true);
    title.textContent = reply.title;
    offer.hidden = !reply.title;
  });
  addEventListener("pageshow", check);
  check();
}
