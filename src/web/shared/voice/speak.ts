import type { Language } from '../../../contract/languages.js';
import { MAX_SPEECH_CHARACTERS, splitForSpeech, type Voice } from '../../../contract/voice.js';
import { request } from '../../lib/api.js';
import { speechLocale } from './speech-text.js';

export interface Utterance {
  text: string;
  language: Language;
  voice: Voice;
  speed: number;
  /** Absent where the server has no speech service. */
  route?: string;
  messageId?: string;
  signal: AbortSignal;
  onStart(): void;
}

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

async function speakWithBrowser({ text, language, voice, speed, signal, onStart }: Utterance): Promise<void> {
  if (signal.aborted || !('speechSynthesis' in window)) return;
  const lang = speechLocale(language);
  // A remote voice would send the unmasked answer to the browser's vendor, so a local one is preferred.
  const local = speechSynthesis.getVoices().filter((each) => each.localService && each.lang.startsWith(language));
  const chosen = local.find(({ name }) => new RegExp(`\\b${voice}\\b`, 'i').test(name)) ?? local[0];
  speechSynthesis.cancel();
  signal.addEventListener('abort', () => speechSynthesis.cancel());
  onStart();

  for (const sentence of splitForSpeech(text, SENTENCE.characters)) {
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

/** Tries the speech service's audio through Web Audio, then an audio element, then the browser's own voices. */
export async function speak(utterance: Utterance): Promise<void> {
  const { route, text, language, voice, speed, messageId, signal } = utterance;
  if (route) {
    try {
      const body = { text: splitForSpeech(text, MAX_SPEECH_CHARACTERS)[0], language, voice, speed, messageId };
      const audio = await (await request('POST', route, body, signal)).blob();
      return await playWithWebAudio(audio, utterance).catch(() => playWithElement(audio, utterance));
    } catch (error) {
      if (!signal.aborted) console.warn('TTS failed', error);
    }
  }
  await speakWithBrowser(utterance);
}
