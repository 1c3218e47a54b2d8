// The types of the module that scripts/validators.ts writes at each build. Both records are keyed by `typeKey`.
export declare const SOURCES: Record<string, string>;
export declare const FIELDS: Record<string, string[]>;
