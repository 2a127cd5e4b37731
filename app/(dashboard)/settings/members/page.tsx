export { Members as default } from "@/components/settings/members/members";
