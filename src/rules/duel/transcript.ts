import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Pair } from "../fighter.js";
import { hasRelics } from "../relics/index.js";
import type { Setup } from "./setup.js";
import type { Ending } from "./state.js";
import type { RoundRecord } from "./step.js";

export const TRANSCRIPT_FORMAT = "honorbound-duel";

/**
 * The newest. Raise it when a setup gains a field, or the same setup, secret and moves would give
 * different records. Tuning does not need it, since the tuned numbers are in the setup.
 */
export const TRANSCRIPT_VERSION = 4;

export const TRANSCRIPT_VERSIONS: readonly number[] = [1, 2, 3, TRANSCRIPT_VERSION];

/**
 * A setup's transcript version: 2 added `reads`, and 3 added `skipsIdleRounds`. Only a setup with a
 * relic or a rival has 4.
 */
export function versionOf(setup: Setup): number {
  const hasRival = setup.duellists.some(({ habit }) => habit?.kind === "rival");
  if (hasRival || hasRelics(setup)) return TRANSCRIPT_VERSION;
  if (setup.skipsIdleRounds) return 3;
  return setup.reads ? 2 : 1;
}

export interface Transcript {
  format: typeof TRANSCRIPT_FORMAT;
  version: number;
  /** For display only. They are outside the checksum, so that they can be changed or erased. */
  names?: Pair<string>;
  commitment: string;
  secret: string;
  setup: Setup;
  rounds: RoundRecord[];
  ending: Ending;
  /**
   * Detects a change to a setup value that the replay never reads. Anyone can recompute it, so it
   * catches accidents and not forgery.
   */
  checksum: string;
}

/** The SHA-256 of the secret's text, in hex, as `printf %s SECRET | sha256sum` gives it. */
export function commitmentTo(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret)));
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function checksumOf(secret: string, setup: object, rounds: readonly unknown[]): string {
  return commitmentTo(JSON.stringify([secret, setup, rounds], sortKeys));
}

/** A finished duel's transcript. It holds the secret, so this throws until the duel has ended. */
export function transcriptOf(
  setup: Setup,
  secret: string,
  rounds: readonly RoundRecord[],
  names?: Pair<string>,
): Transcript {
  const ending = rounds.at(-1)?.ending;
  if (!ending) throw new RangeError("A duel has no transcript until it has ended.");
  return {
    format: TRANSCRIPT_FORMAT,
    version: versionOf(setup),
    ...(names && { names }),
    commitment: commitmentTo(secret),
    secret,
    setup,
    rounds: [...rounds],
    ending,
    checksum: checksumOf(secret, setup, rounds),
  };
}
