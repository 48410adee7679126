/** A value as the player reads it. @param {unknown} value */
export function valueText(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value === null ? "none" : String(value);
}
