import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const editorTemplate: Translation<typeof source.editorTemplate> = {
  rename: {
    follows: "Se actualizará todo lo que usa «{name}».",
    shared: "«{name}» también recibe su valor en otro lugar. ¿Debe cambiar allí también?",
    everywhere: "Cambiar en todas partes",
    onlyHere: "Cambiar solo aquí",
    keep: "Dejar «{name}»",
  },
  insert: "Insertar variable",
  here: "Disponibles aquí",
  own: "Variables de este agente",
  builtIn: "Incluidas",
  results: "Resultados de herramientas",
  total: "Suma de {field}",
  filters: "Dar formato a la variable del cursor",
  picker: {
    choose: "Elige…",
    other: "Escribirla…",
    path: "Variable y campo",
    pathHint: "Separa los campos con puntos, como en pedido.estado.",
  },
  saved: "Guardadas por procedimientos",
  names: {
    "user.id": "Id del cliente identificado",
    "user.name": "Nombre del cliente identificado",
    "user.email": "Correo del cliente identificado",
    now: "Fecha y hora actuales",
    "team.open": "Si el equipo está atendiendo",
  },
  formats: {
    date: "Como fecha",
    time: "Como hora",
    datetime: "Como fecha y hora",
    weekday: "Día de la semana",
    days_since: "Días desde entonces",
    days_until: "Días que faltan",
    money: "Como cantidad de dinero",
    count: "Cuántos hay",
    'default: "…"': "Otro texto si está vacía",
  },
};
