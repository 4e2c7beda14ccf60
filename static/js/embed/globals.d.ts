interface Window {
  /** Set in a frame that embed.js made. Gives nothing if the frame's own storage should be used. */
  openHostStore?(
    config: import("../rules/types.js").Config,
  ): import("../storage/store.js").Store | undefined;
  /** Set in a page that may be framed, so that no other carries it. */
  postToParentFrame?: typeof import("./frame/game-messages.js").postToParentFrame;
}
