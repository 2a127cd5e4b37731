import { and, desc, eq, gt } from "drizzle-orm";
import { customAlphabet } from "nanoid";
import { db } from "@/db/client";
import { demoBookings } from "@/db/schema/demo";
import { localTime } from "@/lib/definition/opening-hours";
import { problem } from "@/lib/definition/problem";
import { languages } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError, invalid, notFound } from "@/lib/platform/errors";
import type { BookingKey, ListedBooking, NewBooking } from "./booking";
import { isBookable, nextFreeSlots } from "./calendar";
import { CLINIC_TIME_ZONE, loadDemo } from "./clinic";

type Row = typeof demoBookings.$inferSelect;

// No characters that are mistaken for each other: people type these back.
const newCode = customAlphabet("23456789ABCDEFGHJKMNPQRSTUVWXYZ", 6);

async function ownerView(row: Row | undefined) {
  if (!row) throw notFound(texts.demo.theBooking);
  const { code, slot, service, name, email, status } = row;
  const demos = await Promise.all(languages.map(loadDemo));
  const statusText = Object.fromEntries(demos.map(({ language, clinic }) => [language, clinic.statuses[status]]));
  return { code, slot, service, name, email, status, statusText };
}

const owned = ({ code, email }: BookingKey) => and(eq(demoBookings.code, code), eq(demoBookings.email, email));

export async function listFreeSlots(now = new Date()) {
  const taken = await db()
    .select({ slot: demoBookings.slot })
    .from(demoBookings)
    .where(and(eq(demoBookings.status, "booked"), gt(demoBookings.slot, localTime(now, CLINIC_TIME_ZONE))));
  const free = nextFreeSlots(now, new Set(taken.map(({ slot }) => slot)));
  return { timeZone: CLINIC_TIME_ZONE, slots: free.map((start) => ({ start })) };
}

function requireBookable(slot: string): void {
  if (isBookable(slot, new Date())) return;
  throw invalid([problem("slot", texts.demo.notFree)]);
}

const slotTaken = () => new AppError("conflict", texts.demo.taken);

export async function createBooking(booking: NewBooking, idempotencyKey: string | null) {
  requireBookable(booking.slot);
  const values = { ...booking, code: newCode(), idempotencyKey: idempotencyKey || null };
  const [created] = await db().insert(demoBookings).values(values).onConflictDoNothing().returning();
  if (created) return ownerView(created);

  const [earlier] = await db()
    .select()
    .from(demoBookings)
    .where(eq(demoBookings.idempotencyKey, idempotencyKey ?? ""));
  if (!earlier) throw slotTaken();
  if (earlier.slot === booking.slot && earlier.email === booking.email) return ownerView(earlier);
  throw new AppError("conflict", texts.demo.keyReused);
}

export async function findBooking(key: BookingKey) {
  const [row] = await db().select().from(demoBookings).where(owned(key));
  return ownerView(row);
}

const UNIQUE_VIOLATION = "23505";

export async function moveBooking(key: BookingKey, slot: string) {
  requireBookable(slot);
  const update = db()
    .update(demoBookings)
    .set({ slot })
    .where(and(owned(key), eq(demoBookings.status, "booked")))
    .returning();
  const [row] = await update.catch((error) => {
    throw error.cause?.code === UNIQUE_VIOLATION ? slotTaken() : error;
  });
  return ownerView(row);
}

export async function cancelBooking(key: BookingKey) {
  const [row] = await db().update(demoBookings).set({ status: "cancelled" }).where(owned(key)).returning();
  return ownerView(row);
}

const initialsOf = (name: string) => (name.match(/(?<!\S)\p{L}/gu) ?? []).slice(0, 2).join("").toUpperCase();

export async function listBookings(): Promise<ListedBooking[]> {
  const rows = await db().select().from(demoBookings).orderBy(desc(demoBookings.createdAt)).limit(50);
  return rows.map(({ code, slot, service, status, name }) => ({
    code,
    slot,
    service,
    status,
    initials: initialsOf(name),
  }));
}
