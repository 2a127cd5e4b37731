const NAMES = ["think", "thinking", "thought"];
const TAG = new RegExp(`<(/?)(?:${NAMES.join("|")})>`, "i");
const TAGS = NAMES.flatMap((name) => [`<${name}>`, `</${name}>`]);

/**
 * Some servers put the opening tag in the prompt, and until the closing one comes, their reasoning looks like a reply.
 * Once a model has been seen to do that, its text is held until the tag or the end.
 */
const startsThinking = new Set<string>();

/**
 * Removes reasoning in `<think>` tags from streamed text, with the blank space that a reply starts with.
 * The SDK's own middleware loses a reply's last characters when they could begin a tag.
 */
export function createThinkFilter(model: string) {
  let doubtful = startsThinking.has(model);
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
      for (let tag = TAG.exec(held); tag; tag = TAG.exec(held)) {
        const opens = !tag[1];
        if (!opens && !thinking) startsThinking.add(model);
        if (opens && !thinking) visible += held.slice(0, tag.index);
        thinking = opens;
        doubtful = false;
        held = held.slice(tag.index + tag[0].length);
      }
      if (doubtful) return "";
      const tail = /<[^<]*$/.exec(held)?.[0] ?? "";
      const undecided = TAGS.some((tag) => tag.startsWith(tail.toLowerCase())) ? tail : "";
      if (!thinking) visible += held.slice(0, held.length - undecided.length);
      held = undecided;
      return release(visible);
    },
    end: (): string => (thinking ? "" : release(held)),
  };
}
