export { VersionsTab as default } from "@/components/versions/versions-tab";
