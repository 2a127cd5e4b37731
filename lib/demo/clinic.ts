import type { Language, Localized } from "@/lib/language/languages";

export const CLINIC_TIME_ZONE = "America/Mexico_City";

export const serviceIds = ["general", "dental", "physiotherapy"] as const;
export type Service = (typeof serviceIds)[number];

export const services: Record<Service, { name: Localized; price: string }> = {
  general: { name: { es: "Medicina general", en: "General medicine" }, price: "600 MXN" },
  dental: { name: { es: "Limpieza dental", en: "Dental cleaning" }, price: "850 MXN" },
  physiotherapy: { name: { es: "Fisioterapia", en: "Physiotherapy" }, price: "700 MXN" },
};

export const clinicName: Localized = { es: "Clínica Río Claro", en: "Río Claro Clinic" };

const hours: Localized = { es: "De lunes a sábado, de 9:00 a 18:00", en: "Monday to Saturday, 9 am to 6 pm" };

export const describeClinic = (language: Language) => ({
  name: clinicName[language],
  hours: hours[language],
  services: serviceIds.map((id) => ({ id, name: services[id].name[language], price: services[id].price })),
});
