CREATE TABLE "document_passages" (
	"agent_id" text NOT NULL,
	"revision" integer NOT NULL,
	"position" integer NOT NULL,
	"content" text NOT NULL,
	CONSTRAINT "document_passages_agent_id_revision_position_pk" PRIMARY KEY("agent_id","revision","position")
);
--> statement-breakpoint
CREATE TABLE "document_revisions" (
	"id" text PRIMARY KEY NOT NULL,
	"key" integer GENERATED ALWAYS AS IDENTITY (sequence name "document_revisions_key_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"agent_id" text NOT NULL,
	"document_id" text NOT NULL,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"file_name" text,
	"url" text,
	"status" text DEFAULT 'processing' NOT NULL,
	"error" json,
	"warning" json,
	"excerpt" text DEFAULT '' NOT NULL,
	"characters" integer DEFAULT 0 NOT NULL,
	"passages" integer DEFAULT 0 NOT NULL,
	"words" integer DEFAULT 0 NOT NULL,
	"published" boolean DEFAULT false NOT NULL,
	"embedded_with" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "document_terms" (
	"agent_id" text NOT NULL,
	"revision" integer NOT NULL,
	"term" text NOT NULL,
	"postings" text NOT NULL,
	CONSTRAINT "document_terms_agent_id_term_revision_pk" PRIMARY KEY("agent_id","term","revision")
);
--> statement-breakpoint
CREATE TABLE "document_uploads" (
	"agent_id" text NOT NULL,
	"revision" integer NOT NULL,
	"position" integer NOT NULL,
	"content" text NOT NULL,
	CONSTRAINT "document_uploads_agent_id_revision_position_pk" PRIMARY KEY("agent_id","revision","position")
);
--> statement-breakpoint
CREATE TABLE "document_vectors" (
	"agent_id" text NOT NULL,
	"revision" integer NOT NULL,
	"embedder" text NOT NULL,
	"position" integer NOT NULL,
	"dimensions" integer NOT NULL,
	"content" text NOT NULL,
	CONSTRAINT "document_vectors_pk" PRIMARY KEY("agent_id","revision","embedder","position")
);
--> statement-breakpoint
ALTER TABLE "providers" ADD COLUMN "embedding_model" text;--> statement-breakpoint
ALTER TABLE "document_passages" ADD CONSTRAINT "document_passages_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_revisions" ADD CONSTRAINT "document_revisions_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_terms" ADD CONSTRAINT "document_terms_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_uploads" ADD CONSTRAINT "document_uploads_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_vectors" ADD CONSTRAINT "document_vectors_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "document_revisions_agent_id_document_id_index" ON "document_revisions" USING btree ("agent_id","document_id");