CREATE TABLE "changed_moments" (
	"workspace_id" text NOT NULL,
	"moments" timestamp (3) with time zone[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "model_prices" (
	"workspace_id" text PRIMARY KEY NOT NULL,
	"currency" text NOT NULL,
	"input" double precision NOT NULL,
	"cached_input" double precision,
	"output" double precision NOT NULL
);
--> statement-breakpoint
CREATE TABLE "summaries" (
	"workspace_id" text NOT NULL,
	"agent_id" text NOT NULL,
	"topic" text NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL,
	"counts" json NOT NULL,
	CONSTRAINT "summaries_agent_id_topic_starts_at_ends_at_pk" PRIMARY KEY("agent_id","topic","starts_at","ends_at")
);
--> statement-breakpoint
CREATE TABLE "weekly_emails" (
	"agent_id" text PRIMARY KEY NOT NULL,
	"monday" date NOT NULL
);
--> statement-breakpoint
ALTER TABLE "trace_marks" ADD COLUMN "input_tokens" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "trace_marks" ADD COLUMN "cached_tokens" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "trace_marks" ADD COLUMN "output_tokens" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "cached_tokens" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "model_prices" ADD CONSTRAINT "model_prices_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "summaries" ADD CONSTRAINT "summaries_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "weekly_emails" ADD CONSTRAINT "weekly_emails_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "changed_moments_workspace_index" ON "changed_moments" USING btree ("workspace_id");--> statement-breakpoint
CREATE INDEX "summaries_workspace_index" ON "summaries" USING btree ("workspace_id");--> statement-breakpoint
-- The events are read as text, since PostgreSQL reads no field of a JSON text that holds a NUL.
UPDATE "traces" SET "cached_tokens" = least("input_tokens", (
	SELECT coalesce(sum(found[1]::int), 0)
	FROM regexp_matches("events"::text, '\{"type":"model",[^{}]*"cachedTokens":(\d{1,9})', 'g') AS found
)) WHERE strpos("events"::text, '"cachedTokens":') > 0;
