import type { Dates } from "@/lib/language/pack";

const daysIn = (count: string, unit: string) => Number(count) * (/^s/i.test(unit) ? 7 : 1);

export const dates: Dates = {
  isDayFirst: true,
  parser: ({ pt }, isMonthFirst) => (isMonthFirst ? new pt.Chrono(pt.createCasualConfiguration(false)) : pt.casual),
  simplify: (text, inDays, year) =>
    text
      .replace(/\b(?:depois|dps) de? amanh[ãa]/gi, inDays(2))
      .replace(/\b(antes de |ante)ontem/gi, inDays(-2))
      .replace(/\b(?:h[áa]|faz) (\d{1,3}) (dia|semana)s?/gi, (_match, count, unit) => inDays(-daysIn(count, unit)))
      .replace(/\bdaqui a (\d{1,3}) (dia|semana)s?/gi, (_match, count, unit) => inDays(daysIn(count, unit)))
      .replace(/\bdo ano passado/gi, `de ${year - 1}`)
      .replace(/\bdo (ano que vem|pr[oó]ximo ano)/gi, `de ${year + 1}`)
      .replace(/\b(?:de|pela) manh[ãa]/gi, "")
      .replace(/(?<=[àa]s \d\d?)h(\d\d)?\b/gi, (_match, minutes = "00") => `:${minutes}`)
      .replace(/\bprimeiro de\b|\b1[º°] de\b/gi, "1 de")
      // The parser wants these accents, and takes the verb «ter» and «segunda via» for weekdays.
      .replace(/\bterca\b/gi, "terça")
      .replace(/(?<=\d de )marco\b/gi, "março")
      .replace(/\bter(?= \p{L})|\bsegunda (?=via|op[cç])/giu, ""),
  shifts: "antes depois apos semanas? mes ano",
  behind: "passad[oa]",
  ahead: "proxim[oa] que_vem",
  or: "(?:e|ou)(?:_dia)?",
  at: "as",
  birth: "nascimento nasceu nasci",
  pastVerbs: String.raw`(?!estou)\p{L}{3,}(?:ou|ei|aram|eram) foi foram fez fiz teve veio recebeu recebi pediu pedi aconteceu ocorreu
    desde_quando [uú]ltim[oa]`,
  futureVerbs: String.raw`quer quero queria deseja prefere precisa gostaria fica_(?:bom|melhor) pode_vir va[io]_\p{L}+r \p{L}+[aei]r(?:á|ão)
    para_(?:qual|que|quando) agendar marcar reservar vence viaja chega volta pr[oó]xim[oa]`,
  pastNouns: "compra nota_fiscal fatura recibo cobrança incidente acidente sinistro data_do_pedido",
  futureNouns: "consulta agendamento reserva chegada saída vencimento preferid[oa] desejad[oa]",
};
