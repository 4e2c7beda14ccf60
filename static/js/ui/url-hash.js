/** Whether the URL has a member's token, or the code for joining. */
export const hasSecretInHash = () => /^#(m|join)(=|$)/.test(location.hash);

export const clearHash = () => history.replaceState(null, "", location.pathname + location.search);
