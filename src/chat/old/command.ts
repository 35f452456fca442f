import { isRefusal, type Refusal } from "../../game/refusals.js";
import type { Row } from "../blocks.js";
import type { Outcome, Reply } from "../command.js";
import type { Message } from "./message.js";

export { type Command, choices, type Outcome, type Reply, type Suggestion } from "../command.js";
export type { Message } from "./message.js";
export type { Row };
export function reply<T>(
  to: "channel" | "caller" | "update",
  result: T | Refusal,
  view: (result: T) => Message | string,
): Outcome {
  if (isRefusal(result)) return result;
  const message = view(result);
  return { to, view: () => message };
}
export function privately(content: string, rows?: Row[]): Reply {
  return { to: "caller", view: () => ({ content, rows }) };
}
