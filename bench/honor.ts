import { Desk } from "./desk.js";
import { figure, median, quantile, table, verdict } from "./figures.js";
import { memberOf, populate } from "./populate.js";
import { anyOf } from "./rig.js";

const CHARACTERS = 100_000;

export function honor(): void {
  console.log(
    `/honor with the caller's rank, ${figure(CHARACTERS)} ranked characters in the server`,
  );
  const desk = new Desk(1);
  populate(desk, CHARACTERS, 0);
  const callers = { first: CHARACTERS - 1, "in the middle": CHARACTERS / 2, last: 0 };
  const results = Object.entries(callers).map(([place, number]) => {
    const caller = memberOf(anyOf(desk.servers), number);
    const ask = () => desk.time([caller.types("/honor")], /are \*\*#[\d,]+/);
    return { place, timesMs: Array.from({ length: 350 }, ask).slice(50) };
  });
  desk.close();
  table([
    ["The caller is", "Median, ms", "p99, ms"],
    ...results.map(({ place, timesMs }) => [
      place,
      figure(median(timesMs), 2),
      figure(quantile(timesMs, 0.99), 2),
    ]),
  ]);
  const worstMs = Math.max(...results.map(({ timesMs }) => median(timesMs)));
  verdict(`${figure(worstMs, 2)} ms for the slowest caller`, "under 5", worstMs < 5);
}
