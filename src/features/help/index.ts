import { render } from "../../core/chat/bodies.js";
import { type Destination, type Outcome, reply } from "../../core/chat/command.js";
import { on, withAccess } from "../../core/chat/control.js";
import { helpOpen, rulesOpen } from "../../core/chat/shared-controls.js";
import { drawMessage } from "../../core/chat/translations/labels.js";
import type { Lexicon } from "../../core/chat/translations/lexicon.js";
import { go } from "../../core/chat/views/navigation.js";
import type { ReasonsOf, Wordings } from "../../core/chat/views/refusals.js";
import { missText } from "../../core/chat/views/refusals.js";
import { code, lines } from "../../core/chat/views/text.js";
import type { MemberContext } from "../../core/context.js";
import type { Feature } from "../../core/feature.js";
import { activeHero } from "../../core/people/hero.js";
import { Outbox } from "../../core/store/queries/outbox.js";
import type { Miss } from "../../core/typed/words.js";
import { bestiaryOf } from "../spars/bestiary.js";
import { rulesPick } from "./controls.js";
import { helloMessage, helpMessage, rulesMessage } from "./views/help.js";
import { findTopic, rulesIndex } from "./views/lookup.js";

export function showRules(ctx: MemberContext, to: Destination, topic: string, page = 1): Outcome {
  const { settings, member } = ctx;
  const [hero, bestiary] = [activeHero(ctx, member), bestiaryOf(ctx, member)];
  const reader = { settings, hero, bestiary, page };
  return reply(to, findTopic(rulesIndex(ctx), settings, topic), (t, found) =>
    rulesMessage(t, reader, found),
  );
}

declare module "../../core/store/schema/json.js" {
  interface JobPayloads {
    hello: { channelId: string };
  }
}

const HELP_REFUSALS = {
  "unknown-topic": (
    t,
    { lexicon, ...miss }: Miss<string> & { topics: string[]; lexicon: Lexicon<string> },
  ) => [
    lines(
      missText(t, lexicon.reconsider(t, miss), "topic", lexicon),
      t("refusals.topics", {
        topics: t.list(miss.topics.map((id) => code(lexicon.shown(t, id)))),
      }),
    ),
    go(t, "rules"),
  ],
} satisfies Wordings;

declare module "../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof HELP_REFUSALS> {}
}

export const helpFeature: Feature = {
  name: "help",
  controls: withAccess({ onlyReads: true }, [
    on(helpOpen, (ctx) => reply("screen", ctx, helpMessage)),
    on(rulesOpen, (ctx, { topic, page }) => showRules(ctx, "screen", topic, page)),
    on(rulesPick, (ctx, { topic }) => showRules(ctx, "screen", topic)),
  ]),
  jobs: {
    hello: {
      request: (_, { channelId }, { t, nonce }) => ({
        kind: "post",
        channelId,
        nonce,
        body: render(drawMessage(helloMessage, t)).body,
      }),
    },
  },
  refusals: HELP_REFUSALS,

  onJoined({ store, server }, channelId) {
    Outbox.add(store, { serverId: server.id, payload: { kind: "hello", channelId } });
  },

  home: { lookButton: (t) => go(t, "rules") },
};
