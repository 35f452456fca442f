/** For views that have not moved to the catalog. */
import type { RoleProblem } from "../../../store/schema/json.js";
import { ENGLISH } from "../../language.js";
import * as problems from "./problems.js";

export function roleProblemText(why: RoleProblem): string {
  return problems.roleProblemText(ENGLISH, why).slice(0, -1);
}
