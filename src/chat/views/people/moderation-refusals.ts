import type { ModerationReasons } from "../../../game/people/moderation-refusals.js";
import { bold } from "../../old/text.js";
import type { Wordings } from "../refusal-wording.js";

export const MODERATION_REFUSALS: Wordings<ModerationReasons> = {
  "needs-permission": (_t, { permission }) =>
    `That needs the **${permission}** permission in this server. Ask someone who has it.`,
  "not-a-person": () => "Bots don't play. Pick a human member.",
  "already-linked": () => "Those two are already one account.",
  "not-linked": (_t, { name }) => `${bold(name)} is not linked to anyone.`,
  "bar-unchanged": (_t, { name, barred }) =>
    `${bold(name)} is ${barred ? "already" : "not"} barred.`,
  "not-duelling": (_t, { name }) => `${bold(name)} is in no duel, and has no challenge waiting.`,
  "nothing-to-void": (_t, { name }) => `${bold(name)} has no such paid kills left to void.`,
  "never-played": (_t, { name }) => `${bold(name)} has no character here.`,
};
