// The liveries whose markings serve as the pilots' own. They leave out the roundel and the enemy's cross.
const EMBLEMS = [5, 7, 4, 2];

/** Each aircraft's, by its number. A lone aircraft needs none. @param {unknown[]} aircraft */
export const emblemsOf = ({ length }) => (length > 1 ? EMBLEMS.slice(0, length) : []);
