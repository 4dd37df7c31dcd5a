export const MAX_LIST_RULES = 20_000;
