import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const toolsTry: Translation<typeof source.toolsTry> = {
  title: "Pruébala",
  intro: "Llama a tu sistema ahora, con estos valores y sin tarjetas.",
  run: "Ejecutar prueba",
  reallyWrites: "Esta prueba es real: modificará datos en tu sistema.",
  onePerLine: "Uno por línea.",
  json: "Este parámetro avanzado se escribe en JSON.",
  booleans: {
    true: "Sí",
    false: "No",
  },
  outcomes: {
    success: "Funcionó",
    error: "No funcionó",
    unknown: "Puede que se haya hecho. Revísalo en tu sistema antes de repetir.",
  },
  took: "Tu sistema respondió en {ms} ms.",
  answer: "Respuesta de tu sistema",
  empty: "(vacío)",
  more: "y {count} más",
};
