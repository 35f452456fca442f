import { ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import { findNamed, type Server } from "../discord/server.js";
import { type Choice, choiceNamed, choicesOf, type Option, readValue } from "./option-values.js";
import { joinWords, type Word } from "./words.js";

/** What the bot's autocomplete offers for this text. */
export type Suggest = (option: Option, text: string) => readonly Choice[];

interface Reading {
  score: number;
  texts: [Option, string][];
}

/** A word's score by how well it suits its option. A misfit is allowed, so that it gets its own error. */
const fit = { certain: 4, free: 2, newcomer: 1, outOfRange: -50, misfit: -100 };
const longestSuggestion = 5;

/** A longer run of words names no choice, so it is not looked up. */
function outrunsChoices(option: Option, { length }: readonly Word[]): boolean {
  const lengths = choicesOf(option).map(({ name }) => name.split(" ").length);
  return lengths.length > 0 && length > Math.max(longestSuggestion, ...lengths);
}

/** Two texts in quotes, one after the other, are meant for two options. */
function quotesJoined(run: readonly Word[]): number {
  const quoted = run.map(({ text, raw }) => text !== raw);
  return quoted.filter((each, index) => each && quoted[index + 1]).length;
}

function suitability(option: Option, run: Word[], server: Server, suggest?: Suggest): number {
  if (outrunsChoices(option, run)) return fit.misfit;
  const text = joinWords(run);
  if (typeof readValue(option, text, server) === "object") {
    return option.type === Type.Integer && /^-?\d+$/.test(text) ? fit.outOfRange : fit.misfit;
  }
  if (option.type === Type.User || option.type === Type.Mentionable) {
    if (findNamed(server.members, text)) return fit.certain;
    if (run.length > 1) return Number.NEGATIVE_INFINITY;
    return text.startsWith("@") ? fit.certain : fit.newcomer;
  }
  if (option.type !== Type.String || choicesOf(option).length > 0) return fit.certain;
  const offered = run.length <= longestSuggestion ? (suggest?.(option, text) ?? []) : [];
  return offered.length > 0 && choiceNamed(offered, text) ? fit.certain : fit.free;
}

/**
 * Shares unlabelled words among options, in order, in the way that suits them best. So
 * `/duel friendly` skips the target, and `/settings set cooldown 2 min` keeps `2 min` together.
 * Undefined means that there are too many words.
 */
export function shareWords(
  options: readonly Option[],
  words: readonly Word[],
  server: Server,
  suggest?: Suggest,
): [Option, string][] | undefined {
  const readings = new Map<string, Reading | undefined>();

  function best(optionIndex: number, wordIndex: number): Reading | undefined {
    const option = options[optionIndex];
    if (!option) return wordIndex === words.length ? { score: 0, texts: [] } : undefined;
    const key = `${optionIndex} ${wordIndex}`;
    if (readings.has(key)) return readings.get(key);
    let winner: Reading | undefined;
    const consider = (reading: Reading): void => {
      if (reading.score > (winner?.score ?? Number.NEGATIVE_INFINITY)) winner = reading;
    };
    for (let end = wordIndex + 1; end <= words.length; end++) {
      const rest = best(optionIndex + 1, end);
      if (!rest) continue;
      const run = words.slice(wordIndex, end);
      const each = suitability(option, run, server, options.length > 1 ? suggest : undefined);
      // The half point keeps free text whole rather than spread over optional options.
      const score = rest.score + each * run.length - 0.5 - quotesJoined(run);
      consider({ score, texts: [[option, joinWords(run)], ...rest.texts] });
    }
    const skipped = best(optionIndex + 1, wordIndex);
    // Leaving out a required option is worse than any misfit, and worse the earlier it comes.
    const penalty = option.required ? 100_000 * (options.length - optionIndex) : 0;
    if (skipped) consider({ score: skipped.score - penalty, texts: skipped.texts });
    readings.set(key, winner);
    return winner;
  }

  return best(0, 0)?.texts;
}
