import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const demo: Translation<typeof source.demo> = {
  theDemo: "a demonstração",
  theBooking: "uma consulta com esse código e esse e-mail",
  notFree: "Escolha um dos horários livres.",
  taken: "Esse horário já está ocupado.",
  keyReused: "Esta Idempotency-Key já foi usada para outra consulta.",
};
