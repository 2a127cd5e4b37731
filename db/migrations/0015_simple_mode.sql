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
CREATE TABLE "settled_questions" (
	"message_id" text PRIMARY KEY NOT NULL,
	"outcome" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "records" (
	"id" text PRIMARY KEY NOT NULL,
	"workspace_id" text NOT NULL,
	"agent_id" text NOT NULL,
	"tool" text NOT NULL,
	"label" text NOT NULL,
	"reference" text NOT NULL,
	"values" json NOT NULL,
	"fields" json NOT NULL,
	"status" text DEFAULT 'new' NOT NULL,
	"conversation_id" text,
	"entry_agent_id" text NOT NULL,
	"customer_id" text NOT NULL,
	"search_text" text DEFAULT '' NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sources" (
	"agent_id" text NOT NULL,
	"id" text NOT NULL,
	"url" text NOT NULL,
	"max_pages" integer NOT NULL,
	"weekly" boolean NOT NULL,
	"auto_publish" boolean NOT NULL,
	"status" text NOT NULL,
	"runner" text,
	"progress" json,
	"error" json,
	"warning" json,
	"held_back" json,
	"facts" json,
	"changes" json,
	"synced_at" timestamp (3) with time zone,
	"next_sync_at" timestamp (3) with time zone,
	"deleted_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sources_agent_id_id_pk" PRIMARY KEY("agent_id","id")
);
--> statement-breakpoint
CREATE TABLE "source_visits" (
	"agent_id" text NOT NULL,
	"source_id" text NOT NULL,
	"position" integer NOT NULL,
	"url" text NOT NULL,
	"outcome" text NOT NULL,
	"reason" json,
	"found" json NOT NULL,
	"reading" text,
	CONSTRAINT "source_visits_agent_id_source_id_position_pk" PRIMARY KEY("agent_id","source_id","position")
);
--> statement-breakpoint
CREATE TABLE "starts" (
	"workspace_id" text NOT NULL,
	"user_id" text NOT NULL,
	"agent_id" text NOT NULL,
	"step" integer DEFAULT 1 NOT NULL,
	"choices" json NOT NULL,
	"proposed" json NOT NULL,
	"wording" json,
	CONSTRAINT "starts_workspace_id_user_id_pk" PRIMARY KEY("workspace_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "attachments" ADD COLUMN "record_id" text;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "satisfaction" text;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "satisfaction_question" text;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "satisfaction_due_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "document_revisions" ADD COLUMN "digest" text;--> statement-breakpoint
ALTER TABLE "trace_marks" ADD COLUMN "input_tokens" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "trace_marks" ADD COLUMN "cached_tokens" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "trace_marks" ADD COLUMN "output_tokens" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "cached_tokens" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "simple_mode" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "model_prices" ADD CONSTRAINT "model_prices_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "summaries" ADD CONSTRAINT "summaries_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "weekly_emails" ADD CONSTRAINT "weekly_emails_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "settled_questions" ADD CONSTRAINT "settled_questions_message_id_traces_message_id_fk" FOREIGN KEY ("message_id") REFERENCES "public"."traces"("message_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sources" ADD CONSTRAINT "sources_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "source_visits" ADD CONSTRAINT "source_visits_source_fk" FOREIGN KEY ("agent_id","source_id") REFERENCES "public"."sources"("agent_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "starts" ADD CONSTRAINT "starts_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "starts" ADD CONSTRAINT "starts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "starts" ADD CONSTRAINT "starts_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "changed_moments_workspace_index" ON "changed_moments" USING btree ("workspace_id");--> statement-breakpoint
CREATE INDEX "summaries_workspace_index" ON "summaries" USING btree ("workspace_id");--> statement-breakpoint
CREATE INDEX "records_recent_index" ON "records" USING btree ("workspace_id","created_at","id");--> statement-breakpoint
CREATE INDEX "records_status_index" ON "records" USING btree ("workspace_id","status","created_at","id");--> statement-breakpoint
CREATE INDEX "records_tool_index" ON "records" USING btree ("agent_id","tool","created_at","id");--> statement-breakpoint
CREATE INDEX "records_conversation_index" ON "records" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "records_customer_index" ON "records" USING btree ("workspace_id","customer_id");--> statement-breakpoint
CREATE INDEX "records_search_index" ON "records" USING gin (array_to_tsvector(string_to_array("search_text", ' '))) WHERE search_text <> '';--> statement-breakpoint
CREATE INDEX "sources_next_sync_at_index" ON "sources" USING btree ("next_sync_at");--> statement-breakpoint
CREATE INDEX "starts_agent_id_index" ON "starts" USING btree ("agent_id");--> statement-breakpoint
ALTER TABLE "attachments" ADD CONSTRAINT "attachments_record_id_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."records"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "attachments_record_index" ON "attachments" USING btree ("record_id") WHERE record_id is not null;--> statement-breakpoint
CREATE INDEX "conversations_satisfaction_index" ON "conversations" USING btree ("satisfaction_due_at") WHERE satisfaction_due_at is not null;--> statement-breakpoint
CREATE INDEX "document_terms_revision_index" ON "document_terms" USING btree ("revision");--> statement-breakpoint
-- The events are read as text, since PostgreSQL reads no field of a JSON text that holds a NUL.
UPDATE "traces" SET "cached_tokens" = least("input_tokens", (
	SELECT coalesce(sum(found[1]::int), 0)
	FROM regexp_matches("events"::text, '\{"type":"model",[^{}]*"cachedTokens":(\d{1,9})', 'g') AS found
)) WHERE strpos("events"::text, '"cachedTokens":') > 0;
