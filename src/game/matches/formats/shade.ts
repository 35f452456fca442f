import { earnPractice } from "../../honor/career.js";
import { isLinked, linkedMembers } from "../../people/accounts.js";
import { noteShadeResult } from "../../shades/news.js";
import { type Format, rivalOf } from "./format.js";
import { ranked } from "./ranked.js";
import { spar } from "./spar.js";

/** A spar against a member's shade, at the level and in the gear of a ranked duel. */
export const shade: Format = {
  ...spar,
  setup: ranked.setup,
  plainGear: ranked.plainGear,
  pay(scene, { setup, ending: { winner, wounded }, first, second }) {
    const owner = rivalOf(second).member;
    const won = winner === 0;
    if (isLinked(scene, linkedMembers(scene, first.member), owner))
      return won ? { ownShade: true } : {};
    // A draw is no news, nor is a fight that was given up before any wound.
    if (wounded) noteShadeResult(scene, owner, !won);
    const { level } = setup.duellists[1].fighter;
    return won ? { spoils: earnPractice(scene, first, level, level) } : {};
  },
};
