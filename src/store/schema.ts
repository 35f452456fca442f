// A foreign key is declared only where the child's column is indexed. Without an index, deleting
// one parent would read the whole child table.

export * from "./schema/annals.js";
export * from "./schema/duels.js";
export * from "./schema/people.js";
export * from "./schema/records.js";
