import type { Dates } from "@/lib/language/pack";

export const dates: Dates = {
  isDayFirst: true,
  parser: ({ es }, isMonthFirst) => (isMonthFirst ? new es.Chrono(es.createCasualConfiguration(false)) : es.casual),
  // The parser takes every «mañana» for tomorrow, and «antes de ayer» for yesterday.
  simplify: (text, inDays, year) =>
    text
      .replace(/ma(?:n|nh|ni)ana\b/gi, "mañana")
      .replace(/\b(?:(?:por|en|de|a) )?la mañana/gi, "")
      .replace(/\besta (?:mañana|tarde|noche)/gi, "hoy")
      .replace(/\bpasad?o\s*mañana/gi, inDays(2))
      .replace(/\b(antes de |ante)ayer|\bantier/gi, inDays(-2))
      .replace(/\bhace (\d{1,3}) (d[ií]a|semana)s?/gi, (_match, count: string, unit: string) =>
        inDays(-Number(count) * (/^s/i.test(unit) ? 7 : 1)),
      )
      .replace(/\bdel a[ñn]o pasado/gi, `${year - 1}`)
      .replace(/\bdel (a[ñn]o que viene|pr[oó]ximo a[ñn]o)/gi, `${year + 1}`)
      .replace(/\bdel (?=\d{4})/gi, "de "),
  shifts: "antes despues hasta semanas? mes ano",
  behind: "pasad[oa]",
  ahead: "proxim[oa] que_viene",
  or: "(?:al|y|o)(?:_el)?",
  at: "las?",
  birth: "nacimiento naciste naci[oó]",
  // Spanish marks the past in the verb's ending: «compraste», «llegó», «has pedido».
  pastVerbs: String.raw`(?!existe|consiste|asiste)\p{L}{2,}[ai]ste(?:is)? \p{L}{2,}(?:ó|aron|ieron) fue fueron hizo hice tuvo vino
    compré pagué pedí recibí ha[sn]?_\p{L}+[ai]do desde_cu[aá]ndo [uú]ltim[oa]`,
  futureVerbs: String.raw`quier(?:o|es?|en) quer[eé]s quisieras? deseas? prefieres? prefer[ií]s necesitas? gustar[ií]a
    (?:viene|vendr[ií]a|va|queda)_(?:bien|mejor) conviene puedes?_venir vas?_a_\p{L}+r \p{L}+[aei]rá[sn]?
    para_(?:qu[eé]|cu[aá]ndo) agend(?:ar|amos) reserv(?:ar|amos) vence caduca viajas? llegas? sales?_de vienes regresas? pr[oó]xim[oa]`,
  pastNouns: "compra factura ticket_de_compra recibo cargo cobro incidente accidente siniestro fecha_del_pedido",
  futureNouns: "cita reserva reservaci[oó]n turno llegada salida vencimiento preferid[oa] desead[oa]",
};
