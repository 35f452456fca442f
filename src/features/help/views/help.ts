/** `/help`, the greeting to a new server, and the frame of a page of `/rules`. */

import { CATALOGS } from "../../../../locales/index.js";
import { card, type Message, menu, type Row, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { go, rulesButton, share } from "../../../core/chat/views/navigation.js";
import { bullets, code, dotted, heading, lines, small } from "../../../core/chat/views/text.js";
import type { ServerFacts } from "../../../core/context.js";
import type { Feature } from "../../../core/feature.js";
import { type Installs, whyNoEvents } from "../../../core/places.js";
import { languageName } from "../../../core/settings/kinds.js";
import { settingsSet } from "../../settings/controls.js";
import { rulesPick } from "../controls.js";
import { OVERVIEW } from "./contents.js";
import type { Found } from "./lookup.js";
import type { Reader, TopicMenu } from "./topic.js";

/** The licence of the pictures' icons asks for this. */
const ICON_CREDIT = { source: code("game-icons.net"), licence: code("CC BY 3.0") };

/** Angle brackets keep Discord from adding a preview. */
function link(label: string, url: string | undefined): string | undefined {
  return url && `[${label}](<${url}>)`;
}

export function helpMessage(
  t: Translator,
  {
    server,
    settings,
    installs,
    features,
  }: ServerFacts & { installs?: Installs; features: readonly Feature[] },
): Message {
  const hasEvents = !whyNoEvents(server);
  return card(
    "screen",
    lines(heading(t("play.help.title")), t("play.help.start")),
    row(go(t, "play", "Success"), go(t, "melee"), hasEvents && go(t, "tournament")),
    lines(
      t("play.help.fights"),
      bullets(
        t("play.help.duel"),
        t("play.help.spar"),
        t("play.help.daily"),
        t("play.help.gauntlet"),
        t("play.help.melee"),
        hasEvents && t("play.help.tournament"),
        settings.targets !== "duels-only" && t("play.help.attack"),
        ...features.map(({ help }) => help?.line(t, server)),
      ),
      small(t("play.help.honor")),
      dotted(
        link(t("play.help.addToAccount"), installs?.userUrl),
        link(t("play.help.addToServer"), installs?.serverUrl),
      ),
    ),
    small(t("play.help.leaving"), t("play.help.icons", ICON_CREDIT)),
    row(go(t, "rules"), go(t, "privacy"), share(t)),
  );
}

/** Said once, when the bot is added to a server. */
export function helloMessage(t: Translator): Message {
  const languages = Object.keys(CATALOGS).map((value) => ({ label: languageName(value), value }));
  return card(
    "screen",
    lines(heading(t("play.help.title")), t("play.hello"), small(t("play.helloAdmins"))),
    row(go(t, "play", "Success"), go(t, "help"), go(t, "settings")),
    menu(t("common.pickLanguage"), settingsSet.picking({ setting: "language" }), languages),
  );
}

function topicMenu(
  t: Translator,
  reader: Reader,
  { placeholder, topics }: TopicMenu,
): Row | undefined {
  return menu(
    t(`rules.pick.${placeholder}`),
    rulesPick.picking({ tag: placeholder }),
    topics.map(({ id, title, about, emoji }) => ({
      label: title(t),
      value: id,
      description: about?.(t),
      emoji: emoji?.(reader),
    })),
  );
}

export function rulesMessage(t: Translator, reader: Reader, found: Found): Message {
  const { topic, parent, menus, elsewhere } = found;
  return card(
    "screen",
    lines(
      heading(topic.title(t)),
      topic.text(t, reader),
      elsewhere &&
        small(t("rules.notInForce", { ruleset: code(elsewhere) }), t(`names.ruleset.${elsewhere}`)),
    ),
    row(...(topic.buttons?.(t, reader) ?? [])),
    ...menus.map((each) => topicMenu(t, reader, each)),
    row(
      parent && parent.id !== OVERVIEW.id && rulesButton(t("common.back"), parent.id),
      parent && rulesButton(OVERVIEW.title(t), OVERVIEW.id),
      share(t),
      go(t, "home"),
    ),
  );
}
