/** Whether the address is a member's link, or the one for joining. */
export const holdsSecret = () => /^#(m|join)=/.test(location.hash);

export const clearHash = () => history.replaceState(null, "", location.pathname + location.search);
