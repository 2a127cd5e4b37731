import { texts } from "@/lib/language/texts";
import type { Appearance } from "@/lib/protocol/conversation";
import { DEFAULT_WIDGET_COLOR, type Definition } from "./schema/definition";

export function appearanceOf({ name, language, widget }: Definition): Appearance {
  return {
    title: widget.title || name,
    greeting: widget.greeting || texts.definition.greeting[language],
    color: widget.color ?? DEFAULT_WIDGET_COLOR,
    language,
  };
}
