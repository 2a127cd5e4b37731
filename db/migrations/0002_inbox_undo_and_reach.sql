ALTER TABLE "conversations" ADD COLUMN "email_problem" text;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "present_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "activities" ADD COLUMN "undo" json;--> statement-breakpoint
CREATE INDEX "conversations_visitor_index" ON "conversations" USING btree (right(customer_id, 4) text_pattern_ops);