import { defineMessages } from "@/components/i18n/define-messages";
import type { RunSummary } from "@/lib/testing/views";

const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;

export const messages = defineMessages({
  en: {
    back: "All tests",
    statuses: {
      passed: "Passed",
      failed: "Failed",
      skipped: "Needs a model",
      running: "Running",
      pending: "Running",
      cancelled: "Cancelled",
      not_run: "Not run",
      same: "Same",
      wording: "Only the wording changes",
      changed: "Changes",
    },
    cases: {
      title: "Test cases",
      description: "Conversations that check the draft before your customers do. They never call a real tool.",
      emptyTitle: "No test cases yet",
      empty:
        "For example: the customer asks for a discount, and the agent must not offer one. Write a case here, or press “Make a test” on a reply in the test chat, the log or the inbox.",
      add: "New case",
      runAll: "Run all",
      repeats: "How many times to play each case",
      times: (times: number): string => (times === 1 ? "Once" : `${times} times each`),
      passing: (passed: number, total: number) => `${passed} of ${total} passed with this draft`,
      rate: (passed: number, plays: number) => `${passed} of ${plays} good`,
      critical: "Critical",
      result: "See",
      resultOf: (name: string) => `See the result of ${name}`,
      run: (name: string) => `Run ${name}`,
      more: (name: string) => `More for ${name}`,
      duplicate: "Duplicate",
      copyName: (name: string) => `${name} (copy)`,
      delete: "Delete",
      deleteTitle: (name: string) => `Delete “${name}”?`,
      deleteBody: "Its results are deleted too. This cannot be undone.",
    },
    replay: {
      title: "Replay real conversations",
      description:
        "The draft answers recent conversations again, with the results that their tools gave at the time, and you see what would change. Customers notice nothing.",
      start: "Replay",
      howMany: "How many conversations",
      last: (count: number) => `The last ${count}`,
      nothingChanged: "The draft uses the same tools, cards, procedures, limits and handoffs in every reply.",
      groups: {
        wording: (count: number) =>
          `${counted(count, "conversation", "conversations")} in which only the wording changes`,
        same: (count: number) => `${counted(count, "conversation", "conversations")} with no change`,
      },
      untitled: "Conversation",
      before: "What happened",
      after: "With the draft",
    },
    runs: {
      title: "Recent runs",
      name: ({ kind, total, repeats }: RunSummary) =>
        kind === "replay"
          ? `Replay of ${counted(total, "conversation", "conversations")}`
          : counted(total / repeats, "case", "cases") + (repeats > 1 ? `, ${repeats} times each` : ""),
      progress: "Progress",
      done: (done: number, total: number) => `${done} of ${total}`,
      cancel: "Cancel",
      tokens: (tokens: string) => `${tokens} tokens`,
      otherDraft: "the draft has changed since",
    },
    result: {
      otherDraft: "This result is for a draft other than the present one.",
      wholeRun: "See the whole run",
      edit: "Edit the case",
      again: "Run again",
      openConversation: "Open conversation",
      checks: "Checks",
      verdicts: { passed: "Holds", failed: "Does not hold", skipped: "Not checked" },
      transcript: "Conversation",
      turn: (turn: number) => `Turn ${turn}`,
      customer: "Customer",
      agent: "Agent",
      accepted: "Accepts the card",
      rejected: "Rejects the card",
    },
    make: {
      label: "Make a test",
      hint: "Create a test case from this",
      done: "Test case created. Check what it expects.",
    },
  },
  es: {
    back: "Todas las pruebas",
    statuses: {
      passed: "Pasó",
      failed: "Falló",
      skipped: "Necesita un modelo",
      running: "En curso",
      pending: "En curso",
      cancelled: "Cancelado",
      not_run: "Sin probar",
      same: "Igual",
      wording: "Solo cambia la redacción",
      changed: "Cambia",
    },
    cases: {
      title: "Casos de prueba",
      description:
        "Conversaciones que comprueban el borrador antes que tus clientes. Nunca llaman a una herramienta real.",
      emptyTitle: "Todavía no hay casos de prueba",
      empty:
        "Por ejemplo: el cliente pide un descuento y el agente no debe ofrecerlo. Escribe un caso aquí o pulsa «Crear prueba» en una respuesta del chat de prueba, del registro o de la bandeja.",
      add: "Nuevo caso",
      runAll: "Ejecutar todos",
      repeats: "Cuántas veces probar cada caso",
      times: (times) => (times === 1 ? "Una vez" : `${times} veces cada uno`),
      passing: (passed, total) => `${passed === 1 ? "Pasó" : "Pasaron"} ${passed} de ${total} con este borrador`,
      rate: (passed, plays) => `${passed} de ${plays} bien`,
      critical: "Crítico",
      result: "Ver",
      resultOf: (name) => `Ver el resultado de ${name}`,
      run: (name) => `Ejecutar ${name}`,
      more: (name) => `Más opciones de ${name}`,
      duplicate: "Duplicar",
      copyName: (name) => `${name} (copia)`,
      delete: "Eliminar",
      deleteTitle: (name) => `¿Eliminar «${name}»?`,
      deleteBody: "También se eliminan sus resultados. No se puede deshacer.",
    },
    replay: {
      title: "Reproducir conversaciones reales",
      description:
        "El borrador vuelve a responder las conversaciones recientes, con los resultados que dieron entonces sus herramientas, y ves qué cambiaría. Tus clientes no notan nada.",
      start: "Reproducir",
      howMany: "Cuántas conversaciones",
      last: (count) => `Las últimas ${count}`,
      nothingChanged:
        "El borrador usa las mismas herramientas, tarjetas, procedimientos, límites y derivaciones en todas las respuestas.",
      groups: {
        wording: (count) => `${counted(count, "conversación", "conversaciones")} donde solo cambia la redacción`,
        same: (count) => `${counted(count, "conversación", "conversaciones")} sin cambios`,
      },
      untitled: "Conversación",
      before: "Lo que pasó",
      after: "Con el borrador",
    },
    runs: {
      title: "Ejecuciones recientes",
      name: ({ kind, total, repeats }) =>
        kind === "replay"
          ? `Reproducción de ${counted(total, "conversación", "conversaciones")}`
          : counted(total / repeats, "caso", "casos") + (repeats > 1 ? `, ${repeats} veces cada uno` : ""),
      progress: "Progreso",
      done: (done, total) => `${done} de ${total}`,
      cancel: "Cancelar",
      tokens: (tokens) => `${tokens} tokens`,
      otherDraft: "el borrador cambió después",
    },
    result: {
      otherDraft: "Este resultado es de un borrador distinto del actual.",
      wholeRun: "Ver toda la ejecución",
      edit: "Editar el caso",
      again: "Volver a ejecutar",
      openConversation: "Abrir conversación",
      checks: "Comprobaciones",
      verdicts: { passed: "Se cumple", failed: "No se cumple", skipped: "Sin comprobar" },
      transcript: "Conversación",
      turn: (turn) => `Turno ${turn}`,
      customer: "Cliente",
      agent: "Agente",
      accepted: "Acepta la tarjeta",
      rejected: "Rechaza la tarjeta",
    },
    make: {
      label: "Crear prueba",
      hint: "Crear un caso de prueba a partir de esto",
      done: "Se creó el caso de prueba. Revisa lo que espera.",
    },
  },
});
