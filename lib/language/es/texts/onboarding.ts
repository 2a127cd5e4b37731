import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const onboarding: Translation<typeof source.onboarding> = {
  notAPath: "Se esperaba una ruta del servidor, tal como se ofreció.",
  cardQuestion: "Escribe la pregunta de la tarjeta.",
};
