const NAMES = ["think", "thinking", "thought"];
/** Its group holds the slash of a closing tag. */
export const THINK_TAG = new RegExp(`<(/?)(?:${NAMES.join("|")})>`, "i");
const TAGS = NAMES.flatMap((name) => [`<${name}>`, `</${name}>`]);

/**
 * Removes reasoning in `<think>` tags from streamed text, with the blank space that a reply starts with.
 * The SDK's own middleware loses a reply's last characters when they could begin a tag.
 */
export function createThinkFilter() {
  let held = "";
  let thinking = false;
  let started = false;

  function release(text: string): string {
    const visible = started ? text : text.trimStart();
    started ||= visible !== "";
    return visible;
  }

  return {
    push(delta: string): string {
      let visible = "";
      held += delta;
      for (let tag = THINK_TAG.exec(held); tag; tag = THINK_TAG.exec(held)) {
        const opens = !tag[1];
        // A closing tag on its own ends reasoning only if it comes before the reply has begun.
        if (!thinking && (opens || started)) visible += release(held.slice(0, tag.index));
        thinking = opens;
        held = held.slice(tag.index + tag[0].length);
      }
      const tail = /<[^<]*$/.exec(held)?.[0] ?? "";
      const undecided = TAGS.some((tag) => tag.startsWith(tail.toLowerCase())) ? tail : "";
      if (!thinking) visible += release(held.slice(0, held.length - undecided.length));
      held = undecided;
      return visible;
    },
    end: (): string => (thinking ? "" : release(held)),
  };
}

const JSON_STRING = /(?<=[:,[]\s{0,40})"(?:[^"\\\n]|\\.)*"(?=\s*[,}\]])/g;

/** A JSON answer without its reasoning. A review may quote a tag, so one inside a string counts for nothing. */
export function jsonWithoutReasoning(written: string): string {
  const text = written.replace(JSON_STRING, (string) => string.replaceAll("<", "\\u003c"));
  const filter = createThinkFilter();
  const answer = filter.push(text) + filter.end();
  // An answer that a stray closing tag follows.
  return !answer && /^\s*(\{|```)/.test(text) ? text : answer;
}
