/** Why a translation cannot be shown. The bot, its tests and `npm run locales` all ask here. */
import { type Branching, type Shape, shapeOf } from "./shape.js";

const DESCRIPTION_LIMIT = 100;
/** A whole message, when it has to go out as plain text. */
const MESSAGE_LIMIT = 2000;

/** A control's label has a lower limit, which depends on where it is shown. See `labels.ts`. */
export function limitOf(key: string): number {
  return key.startsWith("commands.") ? DESCRIPTION_LIMIT : MESSAGE_LIMIT;
}

function differences(wanted: Set<string>, given: Set<string>): string[] {
  return [
    ...[...wanted].filter((each) => !given.has(each)).map((each) => `drops ${each}`),
    ...[...given].filter((each) => !wanted.has(each)).map((each) => `adds ${each}`),
  ];
}

function argumentsOf(shape: Shape): Set<string> {
  return new Set([...shape.arguments].map((name) => `{${name}}`));
}

function codeSpansOf(source: string): Set<string> {
  return new Set(source.match(/`[^`]*`?/g));
}

/** These reach every plural category that a count under a million can have. */
const COUNTS = [...Array(26).keys(), 100, 101, 102];

/** The categories that some count falls in, and that the cases have no branch for. */
function missingCategories(locale: string, type: Intl.PluralRuleType, cases: string[]): string[] {
  const rules = new Intl.PluralRules(locale, { type });
  const counts = COUNTS.filter((count) => !cases.includes(`=${count}`));
  const needed = new Set(counts.map((count) => rules.select(count)));
  return [...needed].filter((category) => !cases.includes(category));
}

/** A plural of only `other` and cases such as `=0` chooses between sentences. `=1` is a singular. */
function isSpecial(name: string): boolean {
  return name.startsWith("=") && name !== "=1";
}

function inflects({ kind, cases }: Branching): boolean {
  return kind !== "select" && cases.some((each) => each !== "other" && !isSpecial(each));
}

function branchFaults(locale: string, english: Shape, translated: Shape): string[] {
  const on = (shape: Shape, name: string): Branching[] =>
    shape.branchings.filter(({ argument }) => argument === name);
  return [...english.arguments].flatMap((name) => {
    const [theirs, ours] = [on(english, name), on(translated, name)];
    const cases = ours.flatMap((each) => each.cases);
    const counted = theirs.some((each) => each.kind === "cardinal" && inflects(each));
    const missing = new Set([
      ...theirs.flatMap((each) =>
        each.cases.filter(
          (one) => (each.kind === "select" || isSpecial(one)) && !cases.includes(one),
        ),
      ),
      ...(counted && ours.length === 0 ? missingCategories(locale, "cardinal", ["other"]) : []),
      ...ours.flatMap((each) =>
        each.kind !== "select" && (counted || inflects(each))
          ? missingCategories(locale, each.kind, each.cases)
          : [],
      ),
    ]);
    return missing.size > 0 ? `{${name}} needs a branch for: ${[...missing].join(", ")}` : [];
  });
}

/** Nothing if `source` can stand in for the English. */
export function faultsOf(locale: string, key: string, english: string, source: unknown): string[] {
  if (typeof source !== "string") return ["is not text"];
  if (/'[{}#]/.test(source)) return ["has ' before a brace or #, which switches it off: write ’"];
  let translated: Shape;
  try {
    translated = shapeOf(source);
  } catch (error) {
    return [`is not valid ICU (${(error as Error).message})`];
  }
  const [original, limit] = [shapeOf(english), limitOf(key)];
  return [
    ...differences(argumentsOf(original), argumentsOf(translated)),
    ...differences(codeSpansOf(english), codeSpansOf(source)),
    ...branchFaults(locale, original, translated),
    ...(translated.length > limit
      ? [`has ${translated.length} characters, and Discord takes ${limit}`]
      : []),
  ];
}
