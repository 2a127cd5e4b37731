import { type Language, packs } from "@/lib/language/languages";
import type { DemoText } from "@/lib/language/pack";

export const CLINIC_TIME_ZONE = "America/Mexico_City";

export const serviceIds = ["general", "dental", "physiotherapy"] as const;
export type Service = (typeof serviceIds)[number];

export const prices: Record<Service, string> = { general: "600 MXN", dental: "850 MXN", physiotherapy: "700 MXN" };

/** The demo's texts in one language. */
export type Demo = DemoText & { language: Language };

export const loadDemo = async (language: Language): Promise<Demo> => ({
  ...(await packs[language].demo()).demo,
  language,
});

export const describeClinic = ({ clinic: { name, hours, services } }: Demo) => ({
  name,
  hours,
  services: serviceIds.map((id) => ({ id, name: services[id], price: prices[id] })),
});
