import type { ShadeReasons } from "../../../game/shades/refusals.js";
import { bold } from "../names.js";
import { go } from "../navigation.js";
import type { Wordings } from "../refusal-wording.js";

export const SHADE_REFUSALS: Wordings<ShadeReasons> = {
  "shade-never-played": (t, { name }) => [
    t("shades.refused.none", { name: bold(t, name) }),
    go(t, "spar"),
  ],
  "shade-withdrawn": (t, { name }) => [
    t("shades.refused.withdrawn", { name: bold(t, name) }),
    go(t, "spar"),
  ],
  "no-shade-near": (t) => [t("shades.refused.nobody"), go(t, "spar")],
  "monster-and-player": (t) => [t("shades.refused.both"), go(t, "spar")],
};
