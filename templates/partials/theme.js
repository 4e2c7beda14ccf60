// In the page itself, allowed by its hash, so that the theme is set before the first paint.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  let settings = {};
  const apply = () => {
    const dark = settings.theme === "dark" || (settings.theme !== "light" && system.matches);
    root.dataset.theme = dark ? "dark" : "light";
    root.dataset.palette = settings.colorBlind === true ? "color-blind" : "usual";
    document.querySelector("[name=theme-color]").content = dark ? "#171614" : "#faf7f0";
  };
  try {
    settings = JSON.parse(localStorage.getItem(root.dataset.storageKey)).settings ?? {};
  } catch {
    // Nothing is saved, or nothing readable.
  }
  root.dataset.rules = settings.rulesSeen ? "seen" : "new";
  root.dataset.servedAt = Date.now();
  apply();
  system.onchange = apply;
  addEventListener("settings", (event) => {
    settings = event.detail;
    apply();
  });
}
