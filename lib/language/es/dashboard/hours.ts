import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const hours: Translation<typeof source.hours> = {
  title: "Horario de atención",
  description:
    "Cuándo responde tu equipo. Fuera de este horario el agente sigue atendiendo, y a quien espera a una persona le dice cuándo tendrá respuesta.",
  enabled: "Definir un horario",
  zone: "Las horas están en la zona horaria del agente, {zone}, que puedes cambiar en Configurar → General. Cada cliente las ve en la suya.",
  week: "Días y horas",
  days: {
    mon: "Lunes",
    tue: "Martes",
    wed: "Miércoles",
    thu: "Jueves",
    fri: "Viernes",
    sat: "Sábado",
    sun: "Domingo",
  },
  closed: "Cerrado",
  opens: "{day}: abre a las",
  closes: "{day}: cierra a las",
  addShift: "{day}: añadir un turno",
  removeShift: "{day}: quitar este turno",
  copy: "{day}: copiar a los demás días abiertos",
  copied: "Horas copiadas.",
  removed: "Horario desactivado.",
  holidays: "Días festivos",
  holidaysHint: "Días completos en que nadie atiende, como el 1 de enero.",
  addHoliday: "Añadir festivo",
  removeHoliday: "Quitar {date}",
  open: "Abierto ahora",
  closedUntil: "Cerrado ahora, hasta el {time}",
  closedNow: "Cerrado ahora",
};
