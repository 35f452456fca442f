// A format's name is stored with each match, so one that has been released is never renamed.

export { daily } from "./daily.js";
export { friendly } from "./friendly.js";
export { ranked } from "./ranked.js";
export { shade } from "./shade.js";
export { spar } from "./spar.js";
export { tournament } from "./tournament.js";
