import type { Appearance } from "@/lib/protocol/conversation";
import { DEFAULT_WIDGET_COLOR, type Definition } from "./schema/definition";

const greetings = { es: "¡Hola! ¿En qué te puedo ayudar?", en: "Hi! How can I help?" };

export function appearanceOf({ name, language, widget }: Definition): Appearance {
  return {
    title: widget.title || name,
    greeting: widget.greeting || greetings[language],
    color: widget.color ?? DEFAULT_WIDGET_COLOR,
    language,
  };
}
