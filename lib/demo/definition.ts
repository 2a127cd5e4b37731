import type { DefinitionInput } from "@/lib/definition/schema/definition";
import type { Language } from "@/lib/language/languages";
import { CLINIC_TIME_ZONE, clinicName } from "./clinic";
import { demoInstructions } from "./instructions";
import { demoProcedures } from "./procedures";
import { demoTools } from "./tools";

/** An ordinary definition: an admin could have built all of it in the editor. */
export function demoDefinition(language: Language, origin: string): DefinitionInput {
  const t = (es: string, en: string) => ({ es, en })[language];
  const title = clinicName[language];
  return {
    name: `${title} (demo)`,
    language,
    timeZone: CLINIC_TIME_ZONE,
    country: "MX",
    prompt: t(
      `Atiendes la recepción de la ${title}. Agendas, consultas, cambias y cancelas citas. Responde con calidez, en una o dos frases. No des diagnósticos ni consejos médicos.`,
      `You are the front desk of ${title}. You book, look up, move and cancel appointments. Answer warmly, in a sentence or two. Give no diagnosis or medical advice.`,
    ),
    tools: demoTools(language, origin),
    instructions: demoInstructions(language),
    procedures: demoProcedures(language),
    widget: {
      title,
      greeting: t(
        "¡Hola! Puedo agendar, cambiar o cancelar tu cita, y decirte nuestros precios. ¿Qué necesitas?",
        "Hi! I can book, move or cancel your appointment, and tell you our prices. What do you need?",
      ),
    },
  };
}
