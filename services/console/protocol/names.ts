export const API_PREFIX = "/api/v1";

/** Every write must bear this header, which a form cannot send and another origin's script may not. */
export const WRITE_HEADER = "x-sparkshard-console";

export const MAX_SEARCH_LENGTH = 200;

/** A namespace's name, as a JSON Schema and an HTML field both read it. */
export const NAMESPACE_PATTERN = String.raw`^[a-z0-9]([a-z0-9\-]{0,61}[a-z0-9])?$`;
