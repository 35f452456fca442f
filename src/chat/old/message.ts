import type { APIActionRowComponent, APIComponentInMessageActionRow } from "discord-api-types/v10";
import type { TextFile } from "../messages.js";
export interface Message {
  content: string;
  rows?: APIActionRowComponent<APIComponentInMessageActionRow>[];
  pings?: string[];
  files?: TextFile[];
}
