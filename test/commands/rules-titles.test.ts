import { expect, test } from "vitest";
import { CATALOGS } from "../../locales/index.js";
import { Languages } from "../../src/core/chat/language.js";
import { rulesIndex } from "../../src/features/help/views/lookup.js";
import { features } from "../../src/features/index.js";
import { arena } from "../arena.js";

const languages = new Languages(CATALOGS, (key) => expect.unreachable(key));

test.each(Object.keys(CATALOGS))("/rules takes every page's title in %s", (locale) => {
  const { bram } = arena();
  const asked = (topic) => bram.sends({ ...bram.interaction("/rules x", { topic }), locale });
  const titles = [...rulesIndex({ features }).contents].map(([id, { topic }]) => [
    id,
    topic.title(languages.of(locale)),
  ]);
  expect(titles.filter(([id, title]) => asked(title) !== asked(id))).toEqual([]);
});
