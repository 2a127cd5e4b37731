import { AppError } from "@/lib/server/errors";
import type { Admin, Role } from "../actor";

/** Only an owner may grant the role of owner, or touch someone who has it or is invited to it. */
export function requireRank(admin: Admin, ...involved: (Role | undefined)[]): void {
  if (admin.role === "owner" || !involved.includes("owner")) return;
  throw new AppError("forbidden", {
    en: "Only an owner can add, change or remove an owner.",
    es: "Solo un propietario puede agregar, cambiar o quitar a un propietario.",
  });
}
