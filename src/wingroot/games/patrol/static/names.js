// The names of the dice, posts and areas, in the order in which the server lists them.
export const KINDS = /** @type {const} */ (["pilot", "spot", "aim", "shoot", "navigation", "wild"]);
export const POSTS = /** @type {const} */ (["pilot", "navigator", "nose", "hatch", "rear"]);
export const POST_NAMES = ["Pilot", "Navigator", "Nose gun", "Hatch gun", "Rear gun"];
export const AREAS =
  "racks port_wing hatch undercarriage starboard_wing nose tail starboard_engine port_engine waist seat".split(
    " ",
  );
