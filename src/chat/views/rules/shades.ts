import { DUELS_LEARNED } from "../../../rules/shades/learn.js";
import { go } from "../navigation.js";
import { habitsButton } from "../shades/habits.js";
import { bullets, lines, small } from "../text.js";
import { described, type Topic } from "./topic.js";

export const SHADES: Topic = {
  ...described("shades"),
  aliases: ["shade", "tell"],
  text: (t) =>
    lines(
      t("shades.rules.what"),
      bullets(
        t("shades.rules.learns", { duels: DUELS_LEARNED }),
        t("shades.rules.tell"),
        t("shades.rules.pays"),
      ),
      small(t("shades.rules.owner")),
    ),
  buttons: (t) => [go(t, "spar", "Primary"), habitsButton(t)],
};
