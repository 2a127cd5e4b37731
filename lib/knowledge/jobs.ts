import { indexJob } from "./indexing/index-job";
import { tidyJob } from "./indexing/tidy-job";
import { embedJob } from "./meaning/embed-job";

export const knowledgeJobs = [indexJob, embedJob, tidyJob];
