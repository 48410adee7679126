// The links of the seats that this browser has sat in. They stand in for a guest's account.

const JOINED = "wingroot.joined";
const MOST = 30;

/** Latest first. @returns {string[]} */
export const joinedLinks = () => localStorage.getItem(JOINED)?.split(" ").filter(Boolean) ?? [];

/** @param {string} link */
const allBut = (link) => joinedLinks().filter((each) => each !== link);

/** @param {string} link */
export const rememberGame = (link) =>
  localStorage.setItem(JOINED, [link, ...allBut(link)].slice(0, MOST).join(" "));
