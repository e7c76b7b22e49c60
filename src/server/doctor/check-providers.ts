import { z } from 'zod';
import { searchWeb, webSearchConfigured } from '../../engine/outbound/search-web.js';
import { speechConfigured, synthesiseSpeech } from '../../engine/outbound/synthesise-speech.js';
import { transcribeSpeech, transcriptionConfigured } from '../../engine/outbound/transcribe-speech.js';
import { masked } from '../../engine/privacy/masked-text.js';
import type { EngineSettings } from '../../engine/settings.js';
import { discoveryUrlOf } from '../accounts/oidc/read-claims.js';
import { takesPayments, withStripe } from '../billing/with-stripe.js';
import { createLog } from '../platform/log.js';
import { connectToMailServer } from '../platform/mail/send-mail.js';
import type { ServerSettings } from '../platform/settings.js';
import { testProvider } from '../system/test-provider.js';
import { type DoctorFinding, fault, messageOf, ok } from './finding.js';

interface Provider {
  name: string;
  isConfigured: boolean;
  /** Throws if the service is of no use as it is set up. */
  call(): Promise<unknown>;
  remedy: string;
}

const TIMEOUT_MS = 10_000;
/** A header for one second of 16-bit mono at 16 kHz, and that many zeros. */
const SILENT_WAV = Buffer.concat(
  [Buffer.from('52494646247d000057415645666d74201000000001000100803e0000007d00000200100064617461007d0000', 'hex')],
  44 + 32_000,
);
const discoverySchema = z.object({ authorization_endpoint: z.url(), token_endpoint: z.url() });

async function callChatModel(settings: EngineSettings): Promise<void> {
  const { ok: answered, message } = await testProvider(settings);
  if (!answered) throw new Error(message);
}

async function discover(issuer: string): Promise<void> {
  const url = discoveryUrlOf(issuer);
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);
  if (!response) throw new Error(`${url} could not be reached.`);
  const document = await response.json().catch(() => undefined);
  if (!discoverySchema.safeParse(document).success) throw new Error(`${url} is no discovery document.`);
}

function providersOf(settings: ServerSettings, engine: EngineSettings): Provider[] {
  const { SMTP_URL = '', OIDC_ISSUER = '' } = settings;
  return [
    {
      name: 'The chat model',
      isConfigured: Boolean(engine.LLM_PROVIDER),
      call: () => callChatModel(engine),
      remedy: 'Check LLM_BASE_URL, LLM_MODEL and LLM_API_KEY. For a slow model, raise LLM_TIMEOUT_SECONDS.',
    },
    {
      name: 'Web search',
      isConfigured: webSearchConfigured(engine),
      call: () => searchWeb(engine, { query: masked`ISO 27001`, language: 'en' }),
      remedy: engine.SEARXNG_URL ? 'Check SEARXNG_URL, and that SearXNG has the json format.' : 'Check BRAVE_API_KEY.',
    },
    {
      name: 'The speech service',
      isConfigured: speechConfigured(engine),
      call: () => synthesiseSpeech(engine, { text: masked`Test.`, voice: 'alloy', speed: 1 }),
      remedy: 'Check TTS_BASE_URL, TTS_API_KEY and TTS_MODEL.',
    },
    {
      name: 'The transcription service',
      isConfigured: transcriptionConfigured(engine),
      call: () => transcribeSpeech(engine, { recording: { bytes: SILENT_WAV, extension: 'wav' } }),
      remedy: 'Check STT_BASE_URL, STT_API_KEY and STT_MODEL.',
    },
    {
      name: 'The mail server',
      isConfigured: Boolean(SMTP_URL),
      call: () => connectToMailServer(SMTP_URL).verify(),
      remedy:
        'Check the host, port, user and password in SMTP_URL. Port 465 takes smtps://, and 587 smtp://. Another machine must offer TLS.',
    },
    {
      name: 'The identity provider',
      isConfigured: Boolean(OIDC_ISSUER),
      call: () => discover(OIDC_ISSUER),
      remedy: 'Set OIDC_ISSUER to the issuer that the provider names, without /.well-known.',
    },
    {
      name: 'Stripe',
      isConfigured: takesPayments(settings),
      call: () =>
        withStripe({ settings, log: createLog('silent') }, ({ checkout }) => checkout.sessions.list({ limit: 1 })),
      remedy: 'Check STRIPE_SECRET_KEY, and that this machine reaches STRIPE_BASE_URL.',
    },
  ];
}

/** Makes one small call, with fixed words, to each service that is configured. */
export async function checkProviders(settings: ServerSettings, engine: EngineSettings): Promise<DoctorFinding[]> {
  const configured = providersOf(settings, engine).filter(({ isConfigured }) => isConfigured);
  if (configured.length === 0) return [ok('None is configured, and none is needed.')];
  return Promise.all(
    configured.map(({ name, call, remedy }) =>
      call().then(
        () => ok(`${name} answers.`),
        (error) => fault(`${name} failed: ${messageOf(error)}`, remedy),
      ),
    ),
  );
}
