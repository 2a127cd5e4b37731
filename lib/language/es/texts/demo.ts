import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const demo: Translation<typeof source.demo> = {
  theDemo: "la demo",
  theBooking: "una cita con ese código y ese correo",
  notFree: "Elige uno de los horarios libres.",
  taken: "Ese horario ya está ocupado.",
  keyReused: "Esta Idempotency-Key ya se usó para otra cita.",
};
