ALTER TABLE "messages" ADD COLUMN "is_answer" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "late" boolean DEFAULT false NOT NULL;