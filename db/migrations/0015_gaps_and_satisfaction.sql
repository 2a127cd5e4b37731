CREATE TABLE "settled_questions" (
	"message_id" text PRIMARY KEY NOT NULL,
	"outcome" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "satisfaction" text;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "satisfaction_question" text;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "satisfaction_due_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "settled_questions" ADD CONSTRAINT "settled_questions_message_id_traces_message_id_fk" FOREIGN KEY ("message_id") REFERENCES "public"."traces"("message_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "conversations_satisfaction_index" ON "conversations" USING btree ("satisfaction_due_at") WHERE satisfaction_due_at is not null;