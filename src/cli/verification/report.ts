import type { Duellist } from "../../rules/duel/setup.js";
import { bySeat, type Ending } from "../../rules/duel/state.js";
import { roundTrace } from "../../rules/duel/trace.js";
import { type Difference, verifyTranscript } from "../../rules/duel/verify.js";
import { foeOf, type Pair } from "../../rules/fighter.js";
import { exitCodes } from "../exit.js";
import { printable } from "../printable.js";
import { readTranscript } from "./read.js";

const NAME_LIMIT = 32;

/** Never looks inside an object, which a hostile file could nest without end. */
function valueText(value: unknown): string {
  if (value === undefined) return "nothing";
  if (typeof value === "object" && value !== null) {
    return Array.isArray(value) ? "a list" : "an object";
  }
  return printable(JSON.stringify(value));
}

const HINTS: Readonly<Record<string, string>> = {
  commitment: "The secret is not the one that was committed to.",
  checksum: "Every round replays, but a number in the setup has been changed since it was written.",
};

function differenceText({ round, path, expected, found }: Difference): string {
  const lines = [
    `NOT VERIFIED. The first difference is ${round === null ? "" : `in round ${round}, `}at ${printable(path)}:`,
    `  the file says    ${valueText(found)}`,
    `  the replay gives ${valueText(expected)}`,
  ];
  const hint = round === null ? HINTS[path] : undefined;
  return [...lines, ...(hint ? [hint] : [])].join("\n");
}

function endingText({ kind, winner }: Ending, round: number, names: Pair<string>): string {
  if (winner === null) return `${kind === "draw" ? "a draw" : "void"} in round ${round}`;
  return `${names[winner]} beat ${names[foeOf(winner)]} by ${kind} in round ${round}`;
}

function duellistText({ fighter }: Duellist, name: string): string {
  const { level, maxHp, weapon, armor, shield, hide } = fighter;
  const worn = hide ? `AC ${hide.ac}` : `${armor === "none" ? "no armor" : armor}`;
  return `  ${name}: level ${level}, ${maxHp} hp, ${weapon.name}, ${worn}${shield ? ", shield" : ""}`;
}

export function verify(file: string, withTrace: boolean): void {
  const transcript = readTranscript(file);
  const verdict = verifyTranscript(transcript);
  if (!verdict.verified) {
    console.log(differenceText(verdict.difference));
    process.exitCode = exitCodes.failure;
    return;
  }
  const { rounds, ending } = verdict;
  const { rules, duellists } = transcript.setup;
  const names = bySeat((seat) => printable(transcript.names?.[seat] ?? `Seat ${seat}`, NAME_LIMIT));
  for (const record of withTrace ? rounds : []) {
    console.log([`Round ${record.round}`, ...roundTrace(record, names), ""].join("\n"));
  }
  console.log(
    [
      `Verified: ${endingText(ending, rounds.length, names)} (${rules.ruleset}, ${rules.initiative}).`,
      ...bySeat((seat) => duellistText(duellists[seat], names[seat])),
      "Every die follows from the secret, and every result from the rules. Names are not checked.",
      `Compare this commitment with the one that the challenge showed:\n  ${transcript.commitment}`,
    ].join("\n"),
  );
}
