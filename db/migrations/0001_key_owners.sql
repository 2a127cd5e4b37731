ALTER TABLE "test_cases" ADD COLUMN "customer_id" text;--> statement-breakpoint
ALTER TABLE "api_keys" ADD COLUMN "owner_id" text;--> statement-breakpoint
ALTER TABLE "api_keys" ADD COLUMN "role" text DEFAULT 'admin' NOT NULL;--> statement-breakpoint
ALTER TABLE "api_keys" ADD CONSTRAINT "api_keys_owner_fk" FOREIGN KEY ("workspace_id","owner_id") REFERENCES "public"."members"("workspace_id","user_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
-- Who made each existing key was not recorded, so it goes to the longest-standing owner, or else admin.
-- The key that came with its workspace stays the operator's.
UPDATE "api_keys" SET "owner_id" = (
	SELECT "user_id" FROM "members"
	WHERE "members"."workspace_id" = "api_keys"."workspace_id" AND "members"."role" <> 'teammate'
	ORDER BY "members"."role" = 'owner' DESC, "members"."created_at" LIMIT 1
) WHERE "name" NOT IN ('First key', 'Primera clave') OR EXISTS (
	SELECT FROM "members"
	WHERE "members"."workspace_id" = "api_keys"."workspace_id" AND "members"."created_at" < "api_keys"."created_at"
);--> statement-breakpoint
-- Counters are now kept under a hash of their key.
UPDATE "counters" SET "key" = encode(sha256(convert_to("key", 'UTF8')), 'hex');
