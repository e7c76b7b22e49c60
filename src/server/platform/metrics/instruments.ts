import { Counter, Histogram, Registry } from 'prom-client';
import { type StageTime, stageTimes } from '../../../engine/start-stopwatch.js';

/** What this process has done. A label holds one of a fixed set of words, never an id or users' text. */
export const instruments = new Registry();

const registers = [instruments];
const buckets = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

export const requestSeconds = new Histogram({
  name: 'clauseway_request_seconds',
  help: 'Time to answer a request, by the pattern of its route.',
  labelNames: ['method', 'route', 'status'],
  buckets,
  registers,
});

export const jobSeconds = new Histogram({
  name: 'clauseway_job_seconds',
  help: 'Time to run a job.',
  labelNames: ['name', 'outcome'],
  buckets,
  registers,
});

export const answersMade = new Counter({
  name: 'clauseway_answers_total',
  help: 'Answers, by what wrote them and whether they were held for review.',
  labelNames: ['origin', 'held'],
  registers,
});

const stageSeconds = new Histogram({
  name: 'clauseway_stage_seconds',
  help: 'Time in each stage of a question or a review.',
  labelNames: ['pipeline', 'stage'],
  buckets,
  registers,
});

stageTimes.subscribe((message) => {
  const { pipeline, stage, seconds } = message as StageTime;
  stageSeconds.observe({ pipeline, stage }, seconds);
});
