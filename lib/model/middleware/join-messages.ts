/**
 * One response of OpenAI's can hold several messages, such as a remark and then the answer, which is at times the same
 * text. Each becomes a paragraph, and one is held back for as long as it only repeats the one before.
 */
export function createMessageJoiner() {
  let message = { id: "", text: "" };
  let previous = "";
  let isHeld = false;

  /** What is held, unless it is the whole of the message before. */
  function release(): string {
    const text = isHeld ? message.text.trimStart() : "";
    isHeld = false;
    return text && text.trimEnd() !== previous ? `\n\n${text}` : "";
  }

  return {
    push(id: string, delta: string): string {
      let visible = "";
      if (id !== message.id) {
        visible = release();
        previous = message.text.trim() || previous;
        isHeld = previous !== "";
        message = { id, text: "" };
      }
      message.text += delta;
      if (!isHeld) return visible + delta;
      return previous.startsWith(message.text.trim()) ? visible : visible + release();
    },
    end: release,
  };
}
