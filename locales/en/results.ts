/** Results as CSV files. */
export default {
  export: "Export",
  files: "Results for a spreadsheet: {title}",
  hint: "The `player` number tells namesakes apart. Times are in UTC.",
  notStarted: "That tournament has not started, so it has no results to export.",
} as const;
