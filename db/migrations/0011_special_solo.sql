CREATE INDEX "cards_decided_index" ON "cards" USING btree ("decided_at","id");--> statement-breakpoint
CREATE INDEX "conversations_created_index" ON "conversations" USING btree ("workspace_id","created_at","id");--> statement-breakpoint
CREATE INDEX "conversations_test_index" ON "conversations" USING btree ("updated_at") WHERE test;