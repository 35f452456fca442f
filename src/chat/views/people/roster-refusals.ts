import { NAME_LIMIT } from "../../../game/people/names.js";
import type { RosterReasons } from "../../../game/people/roster-refusals.js";
import { anyOf } from "../../old/refusals.js";
import { bold, quoted } from "../../old/text.js";
import type { Wordings } from "../refusal-wording.js";

export const ROSTER_REFUSALS: Wordings<RosterReasons> = {
  "bad-name": () => `A name needs 1 to ${NAME_LIMIT} visible characters. Try another.`,
  "name-taken": (_t, { name }) =>
    `You already have a character called ${bold(name)}. (Everyone starts with one named after them.) Choose another name.`,
  "roster-full": (_t, { limit }) =>
    `You have ${limit} characters, which is the most. \`/character retire\` makes room.`,
  "unknown-character": (_t, { typed, names }) =>
    `You have no character called ${quoted(typed)}. Try ${anyOf(names)}.`,
  "already-active": (_t, { name }) => `${bold(name)} is already your active character.`,
  "last-character": () =>
    "That is your only character. Make another with `/character create` first.",
};
