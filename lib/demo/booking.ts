import { z } from "zod";
import { serviceIds } from "./clinic";

const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(320)
  .pipe(z.email({ pattern: z.regexes.html5Email }));

export const newBookingSchema = z.object({
  slot: z.string().max(40),
  service: z.enum(serviceIds),
  name: z.string().trim().min(1).max(200),
  email,
});
export type NewBooking = z.infer<typeof newBookingSchema>;

export const codeSchema = z.object({ code: z.string().trim().toUpperCase().max(100) });
export const ownerSchema = z.object({ email });
export type BookingKey = z.infer<typeof codeSchema> & z.infer<typeof ownerSchema>;

/** What anyone may see of a booking. */
export const listedBookingSchema = z.object({
  code: z.string(),
  slot: z.string(),
  service: z.enum(serviceIds),
  status: z.enum(["booked", "cancelled"]),
  initials: z.string(),
});
export type ListedBooking = z.infer<typeof listedBookingSchema>;
