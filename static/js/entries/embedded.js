// Fetched by a page in a frame that embed.js made.

export { connectToHost } from "../embed/frame/index.js";
