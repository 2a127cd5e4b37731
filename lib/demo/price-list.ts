import type { Language } from "@/lib/language/languages";
import { services } from "./clinic";

export const PRICE_LIST_ID = "prices";

export function demoPriceList(language: Language) {
  const t = (es: string, en: string) => ({ es, en })[language];
  const { general, dental, physiotherapy } = services;
  const rows = [
    [t("Consulta de medicina general", "General medicine visit"), general.price, 30],
    [dental.name[language], dental.price, 45],
    [t("Sesión de fisioterapia", "Physiotherapy session"), physiotherapy.price, 50],
    [t("Blanqueamiento dental", "Teeth whitening"), "2400 MXN", 60],
    [t("Análisis de sangre", "Blood test"), "450 MXN", 15],
    [t("Certificado médico", "Medical certificate"), "250 MXN", 15],
  ];
  const lines = [
    t("| Servicio | Precio | Duración |", "| Service | Price | Length |"),
    "| --- | --- | --- |",
    ...rows.map(([name, price, minutes]) => `| ${name} | ${price} | ${minutes} min |`),
  ];
  return { id: PRICE_LIST_ID, title: t("Lista de precios", "Price list"), text: lines.join("\n") };
}
