import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "Try it",
    intro: "Calls your system now, with these values and no cards.",
    run: "Run test",
    reallyWrites: "This test is real: it will change data in your system.",
    onePerLine: "One on each line.",
    json: "This advanced parameter is written as JSON.",
    booleans: { true: "Yes", false: "No" },
    outcomes: {
      success: "It worked",
      error: "It did not work",
      unknown: "It may have been done. Check in your system before trying again.",
    },
    took: (ms: string) => `Your system answered in ${ms} ms.`,
    answer: "Your system's answer",
    empty: "(empty)",
    more: (count: number) => `and ${count} more`,
  },
  es: {
    title: "Pruébala",
    intro: "Llama a tu sistema ahora, con estos valores y sin tarjetas.",
    run: "Ejecutar prueba",
    reallyWrites: "Esta prueba es real: modificará datos en tu sistema.",
    onePerLine: "Uno por línea.",
    json: "Este parámetro avanzado se escribe en JSON.",
    booleans: { true: "Sí", false: "No" },
    outcomes: {
      success: "Funcionó",
      error: "No funcionó",
      unknown: "Puede que se haya hecho. Revísalo en tu sistema antes de repetir.",
    },
    took: (ms) => `Tu sistema respondió en ${ms} ms.`,
    answer: "Respuesta de tu sistema",
    empty: "(vacío)",
    more: (count) => `y ${count} más`,
  },
});
