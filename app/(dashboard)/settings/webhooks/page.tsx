export { Webhooks as default } from "@/components/notifications/webhooks/webhooks";
