// Drawing things that have a place and a heading, in degrees clockwise from east.

/** @typedef {{x: number, y: number, heading: number}} Place */

/** @param {Place} from @param {number} inches @returns {Place} */
export function onward(from, inches) {
  const angle = (from.heading * Math.PI) / 180;
  return { ...from, x: from.x + inches * Math.cos(angle), y: from.y + inches * Math.sin(angle) };
}

/** @param {Place} place */
export const standing = ({ x, y, heading }) => `translate(${x} ${y}) rotate(${heading})`;
