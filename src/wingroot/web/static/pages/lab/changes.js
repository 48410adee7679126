// Changes to a game's rules: a nest of only those keys whose values differ from the rules in force.

/** @typedef {Record<string, any>} Changes */

/** @param {any} settings @param {string[]} keys */
export const valueAt = (settings, keys) => keys.reduce((within, key) => within?.[key], settings);

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * A copy with one value set or, if it is `undefined`, taken out.
 * @param {Changes} changes @param {string[]} keys @param {unknown} value
 * @returns {Changes}
 */
export function withValue(changes, [key, ...deeper], value) {
  const { [key]: old, ...others } = changes;
  const now = deeper.length ? withValue(old ?? {}, deeper, value) : value;
  return now === undefined || same(now, {}) ? others : { ...others, [key]: now };
}

/**
 * Each change as a line of text, in an order that lets two sets be compared.
 * @param {Changes} changes
 * @returns {string[]}
 */
export const listChanges = (changes, within = "") =>
  Object.entries(changes)
    .flatMap(([key, value]) =>
      value?.constructor === Object
        ? listChanges(value, `${within}${key}.`)
        : `${within}${key} = ${JSON.stringify(value)}`,
    )
    .sort();

/** @param {Changes} one @param {Changes} other */
export const sameChanges = (one, other) => same(listChanges(one), listChanges(other));

/** Two sets of changes as one. Tables merge, as they do at the server. @param {Changes} under @param {Changes} over @returns {Changes} */
export const merged = (under, over) =>
  Object.entries(over).reduce(
    (all, [key, value]) => ({
      ...all,
      [key]: value?.constructor === Object ? merged(all[key] ?? {}, value) : value,
    }),
    under,
  );
