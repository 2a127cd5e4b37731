import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const hours: Translation<typeof source.hours> = {
  title: "Horário de atendimento",
  description:
    "Quando a sua equipe atende. Fora desse horário o agente continua funcionando, e o cliente transferido fica sabendo quando esperar a resposta.",
  enabled: "Definir horário de atendimento",
  zone: "Os horários estão no fuso do agente, {zone}, que você pode mudar em Configurar → Geral. Os clientes os veem no fuso deles.",
  week: "Dias e horários",
  days: {
    mon: "Segunda-feira",
    tue: "Terça-feira",
    wed: "Quarta-feira",
    thu: "Quinta-feira",
    fri: "Sexta-feira",
    sat: "Sábado",
    sun: "Domingo",
  },
  closed: "Fechado",
  opens: "{day}: abre às",
  closes: "{day}: fecha às",
  addShift: "{day}: adicionar um turno",
  removeShift: "{day}: remover este turno",
  copy: "{day}: copiar para os outros dias abertos",
  copied: "Horários copiados.",
  removed: "Horário de atendimento desativado.",
  holidays: "Feriados",
  holidaysHint: "Dias inteiros em que ninguém atende, como 1º de janeiro.",
  addHoliday: "Adicionar feriado",
  removeHoliday: "Remover {date}",
  open: "Aberto agora",
  closedUntil: "Fechado agora, até {time}",
  closedNow: "Fechado agora",
};
