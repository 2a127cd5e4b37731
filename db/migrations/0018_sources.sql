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
ALTER TABLE "document_revisions" ADD COLUMN "digest" text;--> statement-breakpoint
ALTER TABLE "sources" ADD CONSTRAINT "sources_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "source_visits" ADD CONSTRAINT "source_visits_source_fk" FOREIGN KEY ("agent_id","source_id") REFERENCES "public"."sources"("agent_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sources_next_sync_at_index" ON "sources" USING btree ("next_sync_at");