import { MAX_SPEECH_CHARACTERS, splitForSpeech, type Voice } from '../../../contract/chat/voice.js';
import type { Language } from '../../../contract/languages.js';
import { api, request } from '../../lib/api.js';
import { speechLocale } from './speech-text.js';

export interface Utterance {
  text: string;
  language: Language;
  voice: Voice;
  speed: number;
  /** Absent where the server has no speech service. */
  route?: string;
  /** Absent for the interface's own fixed phrases, which need no masking. */
  messageId?: string;
  signal: AbortSignal;
  onStart(): void;
}

/** How long the service has to deliver, and how long it is then left alone if it did not. */
const SERVICE = { leastMs: 8000, msPerCharacter: 8, restMs: 60_000 };
const PLAYBACK_FAILOVER_MS = 5000;
/** How long "speaking" shows for a browser voice that never starts. */
const SILENT_VOICE_MS = 2000;
const BROWSER_RATE = 0.8;
/** Chrome's voices fall silent, without an event, after about 15 seconds. */
const SENTENCE = { characters: 150, longestMs: 30_000 };
const PITCHES: Record<Voice, number> = { female: 1.15, male: 0.8, nonbinary: 1 };

function startedInTime<Value>(starting: Promise<Value>): Promise<Value> {
  const late = new Promise<never>((_, reject) =>
    setTimeout(() => reject(new Error('Playback did not start.')), PLAYBACK_FAILOVER_MS),
  );
  return Promise.race([starting, late]);
}

function untilEnded(source: EventTarget, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    for (const event of ['ended', 'error']) source.addEventListener(event, resolve);
    signal.addEventListener('abort', resolve);
  });
}

async function playWithWebAudio(audio: Blob, { signal, onStart }: Utterance): Promise<void> {
  const context = new AudioContext();
  try {
    const [buffer] = await startedInTime(
      Promise.all([context.decodeAudioData(await audio.arrayBuffer()), context.resume()]),
    );
    signal.throwIfAborted();
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
    onStart();
    await untilEnded(source, signal);
  } finally {
    void context.close();
  }
}

async function playWithElement(audio: Blob, { signal, onStart }: Utterance): Promise<void> {
  signal.throwIfAborted();
  const element = new Audio(URL.createObjectURL(audio));
  try {
    await startedInTime(element.play());
    signal.throwIfAborted();
    onStart();
    await untilEnded(element, signal);
  } finally {
    element.pause();
    URL.revokeObjectURL(element.src);
  }
}

async function speakWithBrowser({
  text,
  language,
  voice,
  speed,
  messageId,
  signal,
  onStart,
}: Utterance): Promise<void> {
  if (signal.aborted || !('speechSynthesis' in window)) return;
  const lang = speechLocale(language);
  const local = speechSynthesis.getVoices().filter((each) => each.localService && each.lang.startsWith(language));
  const chosen = local.find(({ name }) => new RegExp(`\\b${voice}\\b`, 'i').test(name)) ?? local[0];
  // Without a voice that is known to be on the device, the browser may pick one that sends the text to its vendor.
  const safe = chosen || !messageId ? text : (await api.post('/api/speech/masked-text', { text, messageId })).text;
  if (signal.aborted) return;
  speechSynthesis.cancel();
  signal.addEventListener('abort', () => speechSynthesis.cancel());
  onStart();

  for (const sentence of splitForSpeech(safe, SENTENCE.characters)) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), {
      lang,
      rate: BROWSER_RATE * speed,
      pitch: PITCHES[voice],
    });
    if (chosen) utterance.voice = chosen;
    const spoken = await new Promise<boolean>((resolve) => {
      const silent = setTimeout(() => resolve(false), SILENT_VOICE_MS);
      setTimeout(() => resolve(true), SENTENCE.longestMs);
      utterance.onstart = () => clearTimeout(silent);
      utterance.onend = () => resolve(true);
      utterance.onerror = () => resolve(false);
      speechSynthesis.speak(utterance);
    });
    if (!spoken || signal.aborted) return;
  }
}

let serviceRestsUntil = 0;

async function fetchAudio(
  route: string,
  { text, language, voice, speed, messageId, signal }: Utterance,
): Promise<Blob> {
  const late = new AbortController();
  const timer = setTimeout(
    () => {
      serviceRestsUntil = Date.now() + SERVICE.restMs;
      late.abort();
    },
    SERVICE.leastMs + SERVICE.msPerCharacter * text.length,
  );
  try {
    const body = { text, language, voice, speed, messageId };
    return await (await request('POST', route, body, AbortSignal.any([signal, late.signal]))).blob();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Tries the speech service's audio through Web Audio, then an audio element, then the browser's own voices. Rejects if
 * only a remote voice is left and the text could not be masked.
 */
export async function speak(whole: Utterance): Promise<void> {
  const utterance = { ...whole, text: splitForSpeech(whole.text, MAX_SPEECH_CHARACTERS)[0] ?? '' };
  const { route, signal } = utterance;
  if (route && Date.now() >= serviceRestsUntil) {
    try {
      const audio = await fetchAudio(route, utterance);
      return await playWithWebAudio(audio, utterance).catch(() => playWithElement(audio, utterance));
    } catch (error) {
      if (!signal.aborted) console.warn('TTS failed', error);
    }
  }
  await speakWithBrowser(utterance);
}
