/** Names that can be typed in a member's language. The game itself knows only ids and English. */

import { ITEM_NAMES } from "../../../rules/items.js";
import { isPiece } from "../../../rules/loot/pieces.js";
import { SPELL_NAMES } from "../../../rules/magic/spells.js";
import { ITEM_WORDS, PACK_NAMES, PACK_WORDS } from "../../gear/item-names.js";
import { type Miss, type Vocabulary, vocabulary } from "../../typed/words.js";
import { ENGLISH, type Translator } from "../language.js";

interface Names<T> {
  words: Vocabulary<string>;
  idsOf(names: readonly string[]): T[];
}

export class Lexicon<T extends string> {
  readonly #names = new WeakMap<Translator, Names<T>>();

  constructor(
    private readonly ids: readonly T[],
    private readonly english: Vocabulary<T>,
    private readonly nameOf: (t: Translator, id: T) => string,
  ) {}

  #namesIn(t: Translator): Names<T> {
    let names = this.#names.get(t);
    if (!names) {
      const all = this.ids.map((id) => this.nameOf(t, id));
      names = {
        words: vocabulary([...new Set(all)]),
        idsOf: (some) => some.flatMap((name) => this.ids.filter((_, at) => all[at] === name)),
      };
      this.#names.set(t, names);
    }
    return names;
  }

  /** The member's own language, and then the one that they are answered in. */
  #spoken(t: Translator): Names<T>[] {
    return [...new Set([t.own, t])].flatMap((each) =>
      each.locale === ENGLISH.locale ? [] : this.#namesIn(each),
    );
  }

  /** What the member would type for it. */
  shown(t: Translator, id: string): string {
    const known = t.own !== ENGLISH && this.ids.find((each) => each === id);
    return known ? this.nameOf(t.own, known) : id;
  }

  /**
   * The id for a translated name, with any `+1` kept. Other text is left as it is. English comes
   * first, since that is what a picked suggestion sends.
   */
  inEnglish(t: Translator, typed: string): string {
    const [plus = ""] = /\s*\+\s*\d\b/.exec(typed) ?? [];
    const name = typed.replace(plus, "");
    if ("found" in this.english.match(name)) return typed;
    for (const { words, idsOf } of this.#spoken(t)) {
      const match = words.match(name);
      if ("found" in match) return `${idsOf([match.found])[0]}${plus}`;
    }
    return typed;
  }

  /** For autocomplete: the names that hold what was typed, in any of the languages, or else near ones. */
  suggest(t: Translator, typed: string): T[] {
    const spoken = this.#spoken(t);
    const holding = [
      ...spoken.flatMap(({ words, idsOf }) => idsOf(words.holding(typed))),
      ...this.english.holding(typed),
    ];
    if (holding.length > 0) return [...new Set(holding)];
    const near = spoken.flatMap(({ words, idsOf }) => idsOf(words.suggest(typed)));
    return [...new Set([...near, ...this.english.suggest(typed)])];
  }

  /** What the game could not find, with the candidates of the member's language if it has any. */
  reconsider<M extends Miss<string>>(t: Translator, miss: M): M {
    for (const { words, idsOf } of this.#spoken(t)) {
      const match = words.match(miss.typed.replace(/\+\s*\d\b/, ""));
      if ("found" in match || match.candidates.length === 0) continue;
      if (miss.ambiguous && !match.ambiguous) break;
      return { ...miss, candidates: idsOf(match.candidates), ambiguous: match.ambiguous };
    }
    return miss;
  }
}

export const ITEM_LEXICON = new Lexicon(ITEM_NAMES, ITEM_WORDS, (t, id) => t(`names.item.${id}`));

export const PACK_LEXICON = new Lexicon(PACK_NAMES, PACK_WORDS, (t, id) =>
  isPiece(id) ? t(`loot.piece.${id}`) : t(`names.item.${id}`),
);

export const SPELL_WORDS = vocabulary(SPELL_NAMES, { "cure light wounds": ["cure", "heal"] });

export const SPELL_LEXICON = new Lexicon(SPELL_NAMES, SPELL_WORDS, (t, id) =>
  t(`names.spell.${id}`),
);
