CREATE TABLE "activities" (
	"id" text PRIMARY KEY NOT NULL,
	"conversation_id" text NOT NULL,
	"kind" text NOT NULL,
	"author" text NOT NULL,
	"assignee" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reviews" (
	"conversation_id" text NOT NULL,
	"message_id" text NOT NULL,
	"mark" text NOT NULL,
	"comment" text NOT NULL,
	"author" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "reviews_conversation_id_message_id_pk" PRIMARY KEY("conversation_id","message_id")
);
--> statement-breakpoint
CREATE TABLE "saved_replies" (
	"id" text PRIMARY KEY NOT NULL,
	"workspace_id" text NOT NULL,
	"name" text NOT NULL,
	"text" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tags" (
	"conversation_id" text NOT NULL,
	"workspace_id" text NOT NULL,
	"name" text NOT NULL,
	CONSTRAINT "tags_conversation_id_name_pk" PRIMARY KEY("conversation_id","name")
);
--> statement-breakpoint
CREATE TABLE "visits" (
	"conversation_id" text NOT NULL,
	"user_id" text NOT NULL,
	"read_position" integer NOT NULL,
	"present_until" timestamp (3) with time zone,
	"writing" boolean NOT NULL,
	CONSTRAINT "visits_conversation_id_user_id_pk" PRIMARY KEY("conversation_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "search_text" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "notes" ADD COLUMN "search_text" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "activities" ADD CONSTRAINT "activities_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saved_replies" ADD CONSTRAINT "saved_replies_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tags" ADD CONSTRAINT "tags_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visits" ADD CONSTRAINT "visits_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visits" ADD CONSTRAINT "visits_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "activities_conversation_index" ON "activities" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "reviews_mark_index" ON "reviews" USING btree ("mark","conversation_id");--> statement-breakpoint
CREATE INDEX "saved_replies_name_index" ON "saved_replies" USING btree ("workspace_id","name");--> statement-breakpoint
CREATE INDEX "tags_name_index" ON "tags" USING btree ("workspace_id","name");--> statement-breakpoint
CREATE INDEX "conversations_status_index" ON "conversations" USING btree ("workspace_id","status","updated_at","id");--> statement-breakpoint
CREATE INDEX "conversations_waiting_index" ON "conversations" USING btree ("workspace_id","waiting_since","id") WHERE status = 'waiting';--> statement-breakpoint
CREATE INDEX "conversations_assignee_index" ON "conversations" USING btree ("assignee_id","updated_at","id") WHERE assignee_id is not null and status <> 'resolved';--> statement-breakpoint
CREATE INDEX "conversations_search_index" ON "conversations" USING gin (array_to_tsvector(string_to_array("search_text", ' '))) WHERE search_text <> '';--> statement-breakpoint
CREATE INDEX "messages_rating_index" ON "messages" USING btree ("rating","conversation_id") WHERE rating is not null;--> statement-breakpoint
CREATE INDEX "messages_search_index" ON "messages" USING gin (array_to_tsvector(string_to_array("search_text", ' ')));--> statement-breakpoint
CREATE INDEX "notes_search_index" ON "notes" USING gin (array_to_tsvector(string_to_array("search_text", ' ')));