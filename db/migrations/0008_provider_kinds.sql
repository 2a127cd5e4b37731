CREATE TABLE "provider_services" (
	"workspace_id" text NOT NULL,
	"role" text NOT NULL,
	"kind" text DEFAULT 'openai' NOT NULL,
	"base_url" text,
	"api_key" text,
	"context_tokens" integer,
	CONSTRAINT "provider_services_workspace_id_role_pk" PRIMARY KEY("workspace_id","role")
);
--> statement-breakpoint
CREATE TABLE "review_failures" (
	"workspace_id" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"message" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "providers" ADD COLUMN "kind" text DEFAULT 'openai' NOT NULL;--> statement-breakpoint
ALTER TABLE "providers" ADD COLUMN "context_tokens" integer;--> statement-breakpoint
ALTER TABLE "providers" ADD COLUMN "profile" text DEFAULT 'standard' NOT NULL;--> statement-breakpoint
ALTER TABLE "providers" ADD COLUMN "review_model" text;--> statement-breakpoint
ALTER TABLE "providers" ADD COLUMN "fallback_model" text;--> statement-breakpoint
ALTER TABLE "provider_services" ADD CONSTRAINT "provider_services_workspace_id_providers_workspace_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."providers"("workspace_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "review_failures" ADD CONSTRAINT "review_failures_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;
--> statement-breakpoint
-- Until now a base URL meant a compatible server.
UPDATE "providers" SET "kind" = 'compatible' WHERE "base_url" IS NOT NULL;
