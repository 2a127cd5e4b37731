export { TestsTab as default } from "@/components/testing/tests-tab";
