import type { RoleProblem } from "../../store/schema/json.js";
import type { Miss } from "../text/spelling.js";
import type { PostingProblem } from "./layout.js";

export interface SettingsReasons {
  "unknown-setting": Miss<string>;
  "bad-setting": { setting: string; typed: string; takes: string };
  "bad-channel": { channelId: string; why: PostingProblem };
  "bad-role": { roleId: string; why: RoleProblem };
}
