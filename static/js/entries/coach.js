// The coach's review. A results card that offers it fetches this bundle.

export { showCoach } from "../dialogs/coach/index.js";
