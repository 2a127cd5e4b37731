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
ALTER TABLE "attachments" ADD COLUMN "record_id" text;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "records_recent_index" ON "records" USING btree ("workspace_id","created_at","id");--> statement-breakpoint
CREATE INDEX "records_status_index" ON "records" USING btree ("workspace_id","status","created_at","id");--> statement-breakpoint
CREATE INDEX "records_tool_index" ON "records" USING btree ("agent_id","tool","created_at","id");--> statement-breakpoint
CREATE INDEX "records_conversation_index" ON "records" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "records_customer_index" ON "records" USING btree ("workspace_id","customer_id");--> statement-breakpoint
CREATE INDEX "records_search_index" ON "records" USING gin (array_to_tsvector(string_to_array("search_text", ' '))) WHERE search_text <> '';--> statement-breakpoint
ALTER TABLE "attachments" ADD CONSTRAINT "attachments_record_id_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."records"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "attachments_record_index" ON "attachments" USING btree ("record_id") WHERE record_id is not null;