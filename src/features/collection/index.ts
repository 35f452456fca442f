/** The list of named gear: what a member has found, and where the rest may be. */

import { reply } from "../../core/chat/command.js";
import { on, withAccess } from "../../core/chat/control.js";
import { inventoryCollection } from "../../core/chat/shared-controls.js";
import { go } from "../../core/chat/views/navigation.js";
import type { MemberContext } from "../../core/context.js";
import type { Feature } from "../../core/feature.js";
import { foundBy } from "../../core/honor/loot.js";
import { activeHero, type Hero } from "../../core/people/hero.js";
import { whyNoRivals } from "../../core/places.js";
import { itemsOf } from "../../core/store/queries/people.js";
import { stillToFind } from "../../rules/loot/collection.js";
import { type Collection, collectionMessage, goalText } from "./views.js";

function collectionOf(ctx: MemberContext, { character }: Hero): Omit<Collection, "owned"> {
  const { level } = character;
  const found = foundBy(ctx, ctx.member);
  const alone = whyNoRivals(ctx.server) !== undefined;
  return { level, alone, found: [...found].reverse(), missing: stillToFind(level, found) };
}

export const collectionFeature: Feature = {
  name: "collection",
  controls: withAccess({ onlyReads: true }, [
    on(inventoryCollection, (ctx, { found = false, page = 1 }) => {
      const hero = activeHero(ctx, ctx.member);
      const facts = { ...collectionOf(ctx, hero), owned: itemsOf(ctx.store, hero.character.id) };
      return reply("screen", facts, (t) => collectionMessage(t, facts, ctx.settings, found, page));
    }),
  ]),
  home: {
    goal(ctx, hero) {
      const { level, missing } = collectionOf(ctx, hero);
      const [nearest] = missing;
      return nearest && ((t) => goalText(t, nearest, level));
    },
    lookButton: (t) => go(t, "collection"),
  },
};
