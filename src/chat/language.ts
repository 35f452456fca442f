import type { GetICUArgs } from "@schummar/icu-type-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { type Catalog, type English, english } from "../../locales/index.js";
import type { Situation } from "../game/scene.js";

/** An area of the catalog and a message in it, such as `gear.sold`. */
export type Key = {
  [Area in keyof English]: `${Area}.${keyof English[Area] & string}`;
}[keyof English];

type Source<K> = K extends `${infer Area extends keyof English}.${infer Name}`
  ? English[Area][Name & keyof English[Area]] & string
  : never;

interface ArgumentTypes {
  ICUArgument: string | number;
  ICUNumberArgument: number;
  ICUDateArgument: never;
}

type Values<K> = [Extract<Source<K>, `${string}{${string}`>] extends [never]
  ? []
  : [values: GetICUArgs<Source<K>, ArgumentTypes>];

/** The keys of the messages that take no arguments. */
export type PlainKey = { [K in Key]: Values<K> extends [] ? K : never }[Key];

/** Puts a message of the catalog into one language. Views call it `t`. */
export interface Translator {
  <K extends Key>(key: K, ...values: Values<K>): string;
  /** "a, b and c", or "a, b or c". */
  list(items: readonly string[], last?: "and" | "or"): string;
}

/** Told once of each translation that cannot be used. */
type OnBroken = (key: string, error: unknown) => void;

type Formatter = (values?: Record<string, unknown>) => string;

function sourceIn(catalog: Catalog, key: string): string | undefined {
  const dot = key.indexOf(".");
  const area: Record<string, string> | undefined = catalog[key.slice(0, dot) as keyof Catalog];
  return area?.[key.slice(dot + 1)];
}

function compile(source: string, locale: string): Formatter {
  // Without `ignoreTag`, a mention such as <@1> would be read as markup.
  const message = new IntlMessageFormat(source, locale, undefined, { ignoreTag: true });
  return (values) => String(message.format(values));
}

/** `formatterFor` is asked once for each key, when it is first used. */
function translatorOf(locale: string, formatterFor: (key: string) => Formatter): Translator {
  const formatters = new Map<string, Formatter>();
  const lists: Partial<Record<"and" | "or", Intl.ListFormat>> = {};
  function translate(key: string, values?: Record<string, unknown>): string {
    let formatter = formatters.get(key);
    if (!formatter) {
      formatter = formatterFor(key);
      formatters.set(key, formatter);
    }
    return formatter(values);
  }
  function list(items: readonly string[], last: "and" | "or" = "and"): string {
    const type = last === "and" ? "conjunction" : "disjunction";
    lists[last] ??= new Intl.ListFormat(locale, { type });
    return lists[last].format(items);
  }
  return Object.assign(translate, { list }) as Translator;
}

/** British lists have no comma before "and". */
const ENGLISH_LOCALE = "en-GB";

/** A stored id that this release has no words for shows as its key. */
function inEnglish(key: string): Formatter {
  return compile(sourceIn(english, key) ?? key, ENGLISH_LOCALE);
}

export const ENGLISH: Translator = translatorOf(ENGLISH_LOCALE, inEnglish);

function translation(locale: string, catalog: Catalog, onBroken: OnBroken): Translator {
  return translatorOf(locale, (key) => {
    const source = sourceIn(catalog, key);
    let formatter = source ? undefined : inEnglish(key);
    return (values) => {
      try {
        formatter ??= compile(source ?? "", locale);
        return formatter(values);
      } catch (error) {
        onBroken(key, error);
        formatter = inEnglish(key);
        return formatter(values);
      }
    };
  });
}

/** Picks the language of each message. */
export class Languages {
  readonly #translators = new Map<string, Translator>();

  constructor(catalogs: Readonly<Record<string, Catalog>>, onBroken: OnBroken) {
    for (const [locale, catalog] of Object.entries(catalogs)) {
      const report: OnBroken = (key, error) => onBroken(`${locale} ${key}`, error);
      this.#translators.set(
        locale,
        catalog === english ? ENGLISH : translation(locale, catalog, report),
      );
    }
  }

  /** The first of these locales that there is a catalog for, or else English. */
  of(...locales: (string | null | undefined)[]): Translator {
    for (const locale of locales) {
      const found =
        locale &&
        (this.#translators.get(locale) ?? this.#translators.get(locale.split("-")[0] ?? ""));
      if (found) return found;
    }
    return ENGLISH;
  }

  /** For a message in a server. A private one gives its reader's own locale. */
  in({ settings, server }: Situation, readerLocale?: string): Translator {
    const { language } = settings;
    return language === "auto" ? this.of(readerLocale, server.locale) : this.of(language);
  }
}
