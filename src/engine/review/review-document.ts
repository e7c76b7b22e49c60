import type { OutboundRecord } from '../../contract/chat/answer.js';
import type { Analysis, ReviewObjective, ReviewProgress } from '../../contract/documents/analysis.js';
import { DOCUMENT_KINDS, type DocumentKind } from '../../contract/documents/document-kinds.js';
import type { Language } from '../../contract/languages.js';
import type { ReadDocument } from '../documents/document.js';
import type { Engine } from '../engine.js';
import { encodeDocument } from '../evidence/encode-document.js';
import { kindsOf, type Reviewable } from '../evidence/reviewable.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';
import { chatModelOf } from '../outbound/chat-model.js';
import { ProviderError } from '../outbound/provider-error.js';
import { createMasker, type MaskerOptions } from '../privacy/create-masker.js';
import { MaskingError } from '../privacy/masking-error.js';
import { startStopwatch } from '../start-stopwatch.js';
import { composeAnalysis, type Judgement } from './compose-analysis.js';
import { judgeDocument } from './judge-document.js';
import type { Consultation } from './model/consultation.js';
import { recallCatalogue } from './model/recall-catalogue.js';
import { nameKinds } from './name-kind.js';
import { resolveStandard, UnknownStandardError } from './resolve-standard.js';

export interface ReviewRequest {
  document: ReadDocument;
  /** A catalogue's id, name or alias. */
  standard: string;
  objective: ReviewObjective;
  /** The language to write the analysis in; the document may be in another. */
  language: Language;
  /** The user's correction of the detected kind. */
  kind?: DocumentKind;
  signal?: AbortSignal;
  onProgress?: (progress: ReviewProgress) => void;
  /** The tenant's own terms to mask, or never to mask. */
  terms?: MaskerOptions['terms'];
  /** Told exactly what is sent to a configured model. */
  onSend?: (record: OutboundRecord) => void;
}

function consultationOf({ settings, models }: Engine, request: ReviewRequest): Consultation | undefined {
  const { language, signal, terms, onSend } = request;
  const model = chatModelOf(settings);
  return model && { model, masker: createMasker(models, { terms, signal }), language, signal, onSend };
}

function checklistOf({ knowledge }: Engine, { id }: Catalogue, kind?: DocumentKind): Catalogue | undefined {
  return knowledge.catalogues.find(
    ({ checklistFor }) => checklistFor?.framework === id && checklistFor.document === kind,
  );
}

function kindOptions(engine: Engine, catalogue: Catalogue): DocumentKind[] {
  const scorable = kindsOf(catalogue);
  return DOCUMENT_KINDS.filter((kind) => scorable.includes(kind) || checklistOf(engine, catalogue, kind));
}

async function recall(engine: Engine, name: string, title = '', consultation?: Consultation): Promise<Reviewable> {
  try {
    const recalled = consultation && (await recallCatalogue(consultation, name, title));
    if (recalled) return recalled;
  } catch (error) {
    throw error instanceof MaskingError ? new ProviderError('unavailable', error.message) : error;
  }
  throw new UnknownStandardError(engine.knowledge.catalogues);
}

/** Throws `UnknownStandardError`, the signal's reason, or, only for a standard with no catalogue, `ProviderError`. */
export async function reviewDocument(engine: Engine, request: ReviewRequest): Promise<Analysis> {
  const { document, signal, onProgress } = request;
  const { name, catalogue: asked } = resolveStandard(engine, request.standard);
  const consultation = consultationOf(engine, request);
  const finished = startStopwatch('review');
  const encoded = await encodeDocument(engine.models, document, {
    signal,
    onProgress: (done, total) => onProgress?.({ stage: 'encoding', done, total }),
  });
  finished('encoding');

  const checklist = asked && checklistOf(engine, asked, request.kind ?? nameKinds(encoded)[0]);
  const catalogue = checklist ?? asked ?? (await recall(engine, name, encoded.titles[0], consultation));
  const judged = await judgeDocument(engine.models, encoded, catalogue, { ...request, consultation });
  finished('judging');

  const notices: Judgement['notices'] = [];
  if (!asked) notices.push({ code: 'no_catalogue', values: { standard: name } });
  if (checklist) notices.push({ code: 'checklist', values: { checklist: checklist.title } });
  const { pages, ocrPages, unreadPages } = document;
  const judgement: Judgement = {
    ...judged,
    catalogue,
    kind: {
      id: judged.kind,
      chosenBy: asked && request.kind ? 'user' : 'detection',
      options: asked ? kindOptions(engine, asked) : [],
    },
    notices: [...notices, ...judged.notices],
    document: { pages, ocrPages, unreadPages, language: encoded.language },
  };
  const analysis = composeAnalysis(judgement, request.objective, request.language);
  finished('composing');
  return analysis;
}
