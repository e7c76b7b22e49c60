import { existsSync } from 'node:fs';
import { MODEL_SOURCES } from '../../engine/models/model-manifest.js';
import type { ModelEvent } from '../../engine/models/models.js';
import { preparedFolder } from '../../engine/models/prepare-model.js';
import { startModels } from '../../engine/models/start-models.js';
import type { EngineSettings } from '../../engine/settings.js';
import { type DoctorFinding, fault, ok, warning } from './finding.js';

const NATIVE_REMEDY = 'Run `clauseway serve` once, which installs it, or install Clauseway with --ignore-scripts.';

function judge(event: ModelEvent, { MODEL_CACHE_DIR, MODEL_DIR, MODEL_DOWNLOAD }: EngineSettings): DoctorFinding[] {
  if (event.type === 'downloading' || event.type === 'restarting') return [];
  const name = MODEL_SOURCES[event.model].repository;
  if (event.type === 'ready') {
    const message = `${name} loads, on ${event.runtime}.`;
    return [event.runtime.startsWith('onnxruntime-node') ? ok(message) : warning(message, NATIVE_REMEDY)];
  }
  const folder = preparedFolder(event.model, MODEL_CACHE_DIR);
  const failure = `${name} does not load: ${event.reason}`;
  if (existsSync(folder)) return [fault(failure, `Delete ${folder} and run \`clauseway models\`.`)];
  if (MODEL_DIR) return [fault(failure, "Put the publisher's model.safetensors and tokenizer.json there.")];
  const missing = `${name} is not in ${MODEL_CACHE_DIR}, and questions and reviews need it.`;
  return MODEL_DOWNLOAD
    ? [warning(missing, 'Run `clauseway models`, or let the next start download it.')]
    : [fault(missing, 'Set MODEL_DIR, or remove MODEL_DOWNLOAD=false and run `clauseway models`.')];
}

/** Loads each model as the server would, but downloads nothing. */
export async function checkModels(settings: EngineSettings): Promise<DoctorFinding[]> {
  const findings: DoctorFinding[] = [];
  const onEvent = (event: ModelEvent) => findings.push(...judge(event, settings));
  const models = startModels({ ...settings, MODEL_DOWNLOAD: false }, { onEvent });
  // Each failure is among the findings.
  await models.ready().catch(() => {});
  await models.close();
  return findings;
}
