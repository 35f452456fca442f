// A foreign key is declared only where the child's column is indexed. Without an index, deleting
// one parent would read the whole child table.

export * from "./characters.js";
export * from "./matches.js";
export * from "./messages.js";
export * from "./people.js";
export * from "./records.js";
