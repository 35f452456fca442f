// Each export is a ruleset, under the name that `/settings` takes.
export { ascending } from "./ascending.js";
export { evasion } from "./evasion.js";
export { matrix } from "./matrix.js";
export { target20 } from "./target20.js";
export { thac0 } from "./thac0.js";
