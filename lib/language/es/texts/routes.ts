import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const routes: Translation<typeof source.routes> = {
  theRoute: "la ruta",
  twoToOneAgent: "Ya hay una ruta hacia ese agente. Cambia esa.",
  name: "Ponle un nombre a la ruta.",
  step: "Elige qué ruta tomar.",
  noSuchRoute: "Este agente ya no tiene esa ruta. Elige otra o vuelve a agregarla en Configurar → Flujo.",
  neverTaken: "La ruta «{name}» nunca se toma: indica cuándo aplica o úsala en un paso de un procedimiento.",
  noSuchVariable: "Este agente no tiene una variable «{name}» que pasar.",
  toItself: "La ruta «{name}» lleva a este mismo agente. Elige otro.",
  gone: "La ruta «{name}» lleva a un agente que no está en este espacio de trabajo. Elige otro agente o elimina la ruta.",
  unpublished:
    "La ruta «{name}» lleva a {agent}, que no está publicado. Mientras tanto, esos clientes pasan al equipo.",
  stopsPassing: "La ruta «{name}» ya no pasa «{variable}», que {agent} usa.",
  leadsHere: "La ruta «{name}» de {agent} lleva aquí. Sus clientes pasarían al equipo.",
  inUse: "Otros agentes tienen rutas hacia este. Elimínalas primero, o elimínalo de todos modos con force=true.",
};
