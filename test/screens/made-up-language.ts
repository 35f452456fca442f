import { IntlMessageFormat } from "intl-messageformat";
import { english } from "../../locales/index.js";
import { limitOf } from "../../src/core/chat/translations/faults.js";
import { shapeOf } from "../../src/core/chat/translations/shape.js";

const GREEK = "αβψδεφγηιξκλμνοπθρστυωςχζϊ";

function word(latin: string, stretch: number): string {
  const letters = [...latin.toLowerCase()].map((letter) => GREEK[letter.charCodeAt(0) - 97]);
  return letters.join("").padEnd(Math.ceil(latin.length * stretch), "ω");
}

/** Text in backticks is a command or an id, which a translator leaves alone. */
function literal(text, state) {
  const changed = text.replace(/`|[A-Za-z]+/g, (part) => {
    if (part === "`") state.inCode = !state.inCode;
    return part === "`" || state.inCode ? part : word(part, state.stretch);
  });
  return changed.replaceAll("'", "’");
}

function printed(elements, state) {
  const [LITERAL, SELECT, POUND] = [0, 5, 7];
  const print = ({ type, value, options }) => {
    if (type === LITERAL) return literal(value, state);
    if (type === POUND) return "#";
    if (!options) return `{${value}}`;
    const branches = Object.entries(options).map(
      ([key, each]) => `${key} {${printed(each.value, state)}}`,
    );
    return `{${value}, ${type === SELECT ? "select" : "plural"}, ${branches.join(" ")}}`;
  };
  return elements.map(print).join("");
}

/** These nearly fill a menu's option in English. Any longer, and the bot would show the English. */
const FULL_OPTIONS = /^names\.(ruleset|spellDoes|techniqueDoes)\./;

function translated(key: string, message: string): string {
  const ast = new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst();
  const stretches = FULL_OPTIONS.test(key) ? [1] : [1.4, 1.2, 1];
  const stretched = stretches.map((stretch) => printed(ast, { inCode: false, stretch }));
  return stretched.find((text) => shapeOf(text).length <= limitOf(key)) ?? stretched[0];
}

/**
 * Every English message with Greek letters for its words, each at least 40% longer. A command's
 * description that would then pass Discord's limit is kept within it, as a translator must keep it.
 */
export const MADE_UP = Object.fromEntries(
  Object.entries(english).map(([area, messages]) => [
    area,
    Object.fromEntries(
      Object.entries(messages).map(([key, text]) => [key, translated(`${area}.${key}`, text)]),
    ),
  ]),
);
