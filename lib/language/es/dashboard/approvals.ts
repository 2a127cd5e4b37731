import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const approvals: Translation<typeof source.approvals> = {
  title: "Aprobación del equipo",
  traced: {
    pending: "Solicitada",
    approved: "Aprobada",
    declined: "Rechazada",
    expired: "Caducada",
  },
  waits: "Pendiente de aprobación",
  waitsForTeam: "Pendiente de la aprobación de {team}",
  expires: "Caduca el {time}",
  note: "Nota para el equipo (opcional)",
  approve: "Aprobar",
  approveAndGiveBack: "Aprobar y devolver al agente",
  decline: "Rechazar",
  notYours: "Solo {team} o un administrador pueden decidir.",
  silent: "El agente está en pausa, así que dile tú al cliente lo que decidas.",
  silentProcedure: "«{procedure}» solo continúa si además devuelves la conversación al agente.",
  inTest: "En una prueba decides tú por el equipo. Aprobar ejecuta la herramienta de verdad.",
  decided:
    "{status, select, approved {Aprobada por {name}} declined {Rechazada por {name}} other {Caducó sin decisión}}",
  outcomes: {
    running: "En curso",
    success: "Hecho",
    error: "Falló",
    unknown: "Sin confirmar: comprueba si se realizó",
    not_run: "No se ejecutó",
  },
  changed: "La herramienta, sus tarjetas o su equipo cambiaron durante la espera, o la respuesta falló.",
  runs: {
    menu: "Herramientas",
    run: "Ejecutar",
    ranBy: "Ejecutada por {name}",
    answer: "Resultado",
    writes: "Esto cambia datos de verdad.",
    noCards: "El cliente no verá ninguna tarjeta que aceptar, así que consúltale antes.",
    recorded: "Queda registrado a tu nombre y solo lo ve el equipo.",
  },
  editor: {
    title: "La parte del equipo",
    intro:
      "La aprobación llega después de las tarjetas del cliente. El cliente puede seguir conversando y el equipo tiene 24 horas para decidir en la bandeja.",
    needed: "Necesita la aprobación del equipo",
    never: "Nunca",
    always: "Siempre",
    when: "Solo si se cumple una condición",
    whenHint: "Si falta un valor o no se puede comparar, se pide la aprobación.",
    team: "Quién decide",
    teamHint: "Los administradores siempre pueden.",
    anyone: "Cualquiera que vea la conversación",
    message: "Qué se le dice al cliente mientras tanto",
    messageExample: "Alguien del equipo tiene que aprobar este reembolso. Te aviso aquí.",
    staff: "El equipo puede ejecutarla desde una conversación",
    staffHint:
      "Con un formulario en la bandeja y a su nombre. Se aplican sus requisitos, pero el cliente no ve ninguna tarjeta.",
  },
};
