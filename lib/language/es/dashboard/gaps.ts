import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const gaps: Translation<typeof source.gaps> = {
  title: "Preguntas que no supo responder",
  description: "Primero las más repetidas y recientes. Agrega la respuesta una vez y el agente la dará desde entonces.",
  waiting: "Hay preguntas que tu agente no supo responder.",
  answerThem: "Responderlas",
  show: { open: "Volver a las pendientes", dismissed: "Ver las descartadas" },
  none: { open: "No hay preguntas sin respuesta", dismissed: "No hay preguntas descartadas" },
  noneHint: {
    open: "Cuando un cliente pregunte algo que el agente no sabe, como «¿Tienen estacionamiento?», aparecerá aquí con la respuesta de tu equipo.",
    dismissed: "Las preguntas que descartes se quedan aquí hasta que alguien las vuelva a hacer.",
  },
  asked: "{count, plural, one {1 cliente} other {{count} clientes}} · última vez: {date}",
  alsoAsked: "También preguntaron:",
  conversations: "Conversaciones",
  reword: "Cambiar la pregunta",
  question: "Pregunta",
  questionHint: "Los clientes la ven como fuente de la respuesta.",
  answer: "Respuesta",
  answerPlaceholder: "Tu equipo no la ha respondido. Escribe lo que debe decir el agente.",
  proposed: "Es lo que respondió tu equipo, sin los datos personales que se reconocieron. Léela antes de agregarla.",
  original: "Ver la original",
  add: "Agregar y publicar",
  move: { open: "Recuperar", dismissed: "Descartar" },
  dismissed: "Descartada. Volverá si la preguntan otra vez.",
  added: {
    live: "Publicada: tus clientes ya reciben tu respuesta a «{question}»",
    draft: "Aún sin publicar: tu respuesta a «{question}» quedó guardada",
    test: {
      passed: "Se lo preguntamos de prueba y respondió bien.",
      failed: "Se lo preguntamos de prueba y no respondió bien: revisa qué dice.",
      pending: "La pregunta de prueba aún no tiene resultado.",
    },
    open: { knowledge: "Ver lo que sabe", tests: "Abrir las pruebas" },
  },
};
