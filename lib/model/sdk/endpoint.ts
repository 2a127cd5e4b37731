export const OPENAI_URL = "https://api.openai.com/v1";

/** Providers' manuals often show the whole endpoint, and that is what gets pasted as the base URL. */
export const basePath = ({ pathname }: URL): string => pathname.replace(/(\/chat\/completions)?\/*$/, "");
