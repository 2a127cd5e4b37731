export { Plan as default } from "@/components/settings/plan/plan";
