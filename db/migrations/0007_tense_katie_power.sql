ALTER TABLE "api_keys" DROP COLUMN "updated_at";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "config_id";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "enabled";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "prefix";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "expires_at";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "remaining";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "refill_interval";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "refill_amount";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "last_refill_at";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "rate_limit_enabled";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "rate_limit_time_window";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "rate_limit_max";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "request_count";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "permissions";--> statement-breakpoint
ALTER TABLE "api_keys" DROP COLUMN "metadata";