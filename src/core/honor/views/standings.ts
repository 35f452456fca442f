/** A place on a board, as every table and the sheet show it. */

import type { Translator } from "../../chat/language.js";
import { bannerText, bold } from "../../chat/views/names.js";
import { textHeight } from "../../chat/views/pages.js";
import { code, dotted, escaped, lines, small } from "../../chat/views/text.js";
import { sameName } from "../../people/names.js";
import { TOP_PLACES } from "../order.js";
import { hasTie, type Page, type Placing, type Tally } from "../standings.js";

const MEDALS = ["🥇", "🥈", "🥉"];

export function placeText(rank: number): string {
  return MEDALS[rank - 1] ?? code(`#${rank}`);
}

export function tallyText(t: Translator, { honor, kills, deaths }: Tally): string {
  return t("honor.tally", { honor, kills, deaths });
}

/** A note on how ties are broken, if the page's first `shown` rows have one. */
export function tiesText(t: Translator, page: Page<Tally>, shown?: number): string {
  const atTop = page.rows.some(({ rank }) => rank <= TOP_PLACES);
  return small(hasTie(page, shown) && t(atTop ? "honor.ties" : "honor.tiesByTime"));
}

export function placingText(t: Translator, placing: Placing & { rank: number }): string {
  const { rank, owner, honor, kills, deaths } = placing;
  const { name, nameShared, title } = placing.character;
  const named = owner !== null && !nameShared && !sameName(name, owner);
  const record = dotted(t("honor.record", { kills, deaths }), named && escaped(owner));
  const [banner, styled] = [placing.banner, title && t(`styles.title.${title}`)];
  const side = banner && bannerText(banner);
  const plain = small(record);
  // Ten rows that each took another line would make the page too tall.
  const note = [dotted(side, styled, record), dotted(side, record)]
    .map((text) => small(text))
    .find((text) => textHeight(text) <= textHeight(plain));
  return lines(`${placeText(rank)} ${bold(t, name)} ${honor} ⚜`, note ?? plain);
}
