import { finishTry } from "../../daily/finish.js";
import type { Format } from "./format.js";
import { spar } from "./spar.js";

/** A spar that the whole server is given. Its caller brings the setup and the secret. */
export const daily: Format = {
  ...spar,
  private: true,
  pay: (scene, { id, setup, ending, first }) =>
    finishTry(scene, id, setup, ending.winner === 0, first),
};
