/** `honorbound verify`: reads a transcript, fights it again, and prints the verdict. */
import type * as z from "zod";
import { MIB, readTextFile, TextFileError } from "../core/store/file/text.js";
import type { Duellist } from "../rules/duel/setup.js";
import { bySeat, type Ending } from "../rules/duel/state.js";
import { TRANSCRIPT_FORMAT, TRANSCRIPT_VERSIONS } from "../rules/duel/transcript.js";
import type { Difference } from "../rules/duel/verify.js";
import { verifyTranscript } from "../rules/duel/verify.js";
import { foeOf, type Pair } from "../rules/fighter.js";
import { at, placesOf } from "../rules/melee/setup.js";
import type { MeleeEnding } from "../rules/melee/state.js";
import { MELEE_FORMAT, MELEE_VERSIONS, verifyMeleeTranscript } from "../rules/melee/transcript.js";
import { meleeTrace, roundTrace } from "../rules/trace.js";
import { MELEE_TRANSCRIPT, malformation, TRANSCRIPT } from "../rules/transcript-schema.js";
import { exitCodes, Fatal, printable } from "./exit.js";

/** Thirty of the busiest rounds, indented, are a quarter of this in a duel, and most in a melee. */
const MOST_BYTES = MIB;

const FORMATS = [
  { format: TRANSCRIPT_FORMAT, versions: TRANSCRIPT_VERSIONS, schema: TRANSCRIPT },
  { format: MELEE_FORMAT, versions: MELEE_VERSIONS, schema: MELEE_TRANSCRIPT },
];

export type DuelFile = z.infer<typeof TRANSCRIPT>;
export type MeleeFile = z.infer<typeof MELEE_TRANSCRIPT>;

function isMeleeFile(file: DuelFile | MeleeFile): file is MeleeFile {
  return file.format === MELEE_FORMAT;
}

export function readTranscript(file: string): DuelFile | MeleeFile {
  const refuse = (why: string, fix = "Use the file that /replay attaches, unchanged."): Fatal =>
    new Fatal("usage", `Cannot verify ${printable(file, 200)}: ${printable(why, 200)}. ${fix}`);

  let text: string;
  try {
    text = readTextFile(file, MOST_BYTES);
  } catch (error) {
    throw error instanceof TextFileError ? refuse(error.why, error.fix) : error;
  }

  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    throw refuse(text === "" ? "it is empty" : "it is not JSON, or is cut short");
  }
  const known = FORMATS.find(({ format }) => format === json?.format);
  if (!known) throw refuse("it is not a duel's transcript, nor a melee's");
  const version = json?.version;
  const newest = Math.max(...known.versions);
  if (typeof version === "number" && version > newest) {
    const why = `it is version ${version}, and this release reads up to version ${newest}`;
    throw refuse(why, "Upgrade Honorbound.");
  }
  if (!known.versions.includes(version as number))
    throw refuse("its version is missing or unknown");

  const { data, error } = known.schema.safeParse(json);
  if (data) return data;
  throw refuse(`it is ${malformation(error)}`);
}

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

function endingText(
  { kind, winner }: Ending | MeleeEnding,
  round: number,
  names: Pair<string>,
): string {
  if (winner === null) return `${kind === "draw" ? "a draw" : "void"} in round ${round}`;
  return `${names[winner]} beat ${names[foeOf(winner)]} by ${kind} in round ${round}`;
}

function duellistText({ fighter }: Duellist, name: string): string {
  const { level, maxHp, weapon, armor, shield, hide } = fighter;
  const worn = hide ? `AC ${hide.ac}` : `${armor === "none" ? "no armor" : armor}`;
  return `  ${name}: level ${level}, ${maxHp} hp, ${weapon.name}, ${worn}${shield ? ", shield" : ""}`;
}

/** What a verified transcript says, as text. */
interface Account {
  ending: string;
  fighters: string[];
  /** Each round's trace lines. */
  traces: string[][];
}

function duelAccount(file: DuelFile): Account | Difference {
  const verdict = verifyTranscript(file);
  if (!verdict.verified) return verdict.difference;
  const { rounds, ending } = verdict;
  const names = bySeat((seat) => printable(file.names?.[seat] ?? `Seat ${seat}`, NAME_LIMIT));
  return {
    ending: endingText(ending, rounds.length, names),
    fighters: [...bySeat((seat) => duellistText(file.setup.duellists[seat], names[seat]))],
    traces: rounds.map((record) => roundTrace(record, names)),
  };
}

function meleeAccount(file: MeleeFile): Account | Difference {
  const verdict = verifyMeleeTranscript(file);
  if (!verdict.verified) return verdict.difference;
  const { rounds, ending } = verdict;
  const { setup } = file;
  const names = placesOf(setup).map((place) =>
    printable(file.names?.[place] ?? `Place ${place}`, NAME_LIMIT),
  );
  const teams = bySeat((team) =>
    placesOf(setup, team)
      .map((place) => names[place])
      .join(" + "),
  );
  return {
    ending: endingText(ending, rounds.length, teams),
    fighters: setup.duellists.map((duellist, place) => {
      const text = duellistText(duellist, at(names, place));
      return ending.dropped.includes(place) ? `${text} (dropped out)` : text;
    }),
    traces: rounds.map((record) => meleeTrace(record, names)),
  };
}

export function verify(file: string, withTrace: boolean): void {
  const transcript = readTranscript(file);
  const account = isMeleeFile(transcript) ? meleeAccount(transcript) : duelAccount(transcript);
  if ("path" in account) {
    console.log(differenceText(account));
    process.exitCode = exitCodes.failure;
    return;
  }
  const { rules } = transcript.setup;
  for (const [before, lines] of withTrace ? account.traces.entries() : []) {
    console.log([`Round ${before + 1}`, ...lines, ""].join("\n"));
  }
  console.log(
    [
      `Verified: ${account.ending} (${rules.ruleset}, ${rules.initiative}).`,
      ...account.fighters,
      "Every die follows from the secret, and every result from the rules. Names are not checked.",
      `Compare this commitment with the one that the challenge showed:\n  ${transcript.commitment}`,
    ].join("\n"),
  );
}
