/** Whether the URL has a member's token, or the code for joining or of a class. */
export const hasSecretInHash = () => /^#(m|join|class)(=|$)/.test(location.hash);

export const clearHash = () => history.replaceState(null, "", location.pathname + location.search);
