import { GenerateError } from "../../generate/generate.js";
import { type PracticeJob, runPracticeJob } from "../../round/practice.js";
import { FAILURE, SUCCESS } from "../output.js";
import type { Report } from "../report.js";

export function run(job: PracticeJob): Report {
  try {
    return { output: runPracticeJob(job), status: SUCCESS };
  } catch (error) {
    if (!(error instanceof GenerateError)) throw error;
    return { output: "", message: error.message, status: FAILURE };
  }
}
