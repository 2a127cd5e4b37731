CREATE TABLE "demo_bookings" (
	"code" text PRIMARY KEY NOT NULL,
	"slot" text NOT NULL,
	"service" text NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"status" text DEFAULT 'booked' NOT NULL,
	"idempotency_key" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "demo_bookings_idempotencyKey_unique" UNIQUE("idempotency_key")
);
--> statement-breakpoint
CREATE TABLE "demo_seeds" (
	"agent_id" text PRIMARY KEY NOT NULL,
	"origin" text NOT NULL,
	"done" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX "demo_bookings_slot_index" ON "demo_bookings" USING btree ("slot") WHERE "demo_bookings"."status" = 'booked';--> statement-breakpoint
CREATE INDEX "demo_bookings_created_at_index" ON "demo_bookings" USING btree ("created_at");