import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const palette: Translation<typeof source.palette> = {
  title: "Buscar",
  placeholder: "Una instrucción, una herramienta, un ajuste…",
  results: "Resultados",
  agent: "Agente",
  count: "{count, plural, one {1 resultado} other {{count} resultados}}",
  first: "Los primeros {count} resultados. Escribe más para afinar.",
  nothing: "Nada coincide con «{typed}». Prueba con menos palabras.",
  kinds: {
    tab: "Pestaña",
    page: "Página",
    agent: "Agente",
    instruction: "Instrucción",
    procedure: "Procedimiento",
    tool: "Herramienta",
    route: "Ruta",
    variable: "Variable",
    reason: "Motivo de derivación",
    rule: "Regla",
    document: "Documento",
    site: "Sitio",
    case: "Caso de prueba",
  },
  also: {
    prompt: "prompt, personalidad",
    country: "moneda, formato de números",
    budget: "tokens diarios, gasto, límite de costo",
    color: "marca",
    greeting: "mensaje de bienvenida",
    origins: "dominios, orígenes, CORS",
    install: "instalar, insertar, script",
    hours: "horas, festivos, feriados",
    prices: "control, comprobación, revisión de precios",
    members: "invitar, usuarios, roles",
  },
};
