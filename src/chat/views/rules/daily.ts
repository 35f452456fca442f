import { go } from "../navigation.js";
import { bullets, lines } from "../text.js";
import type { Topic } from "./topic.js";
import { described } from "./topic.js";

export const DAILY: Topic = {
  ...described("daily"),
  aliases: ["daily fight"],
  text: (t) =>
    lines(
      t("daily.page"),
      bullets(t("daily.page.pay"), t("daily.page.streak"), t("daily.page.secret")),
    ),
  buttons: (t) => [go(t, "daily", "Primary")],
};
