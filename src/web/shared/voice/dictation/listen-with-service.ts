import type { Transcription } from '../../../../contract/chat/dictation.js';
import { MAX_RECORDING_SECONDS } from '../../../../contract/chat/voice.js';
import { request } from '../../../lib/api.js';
import type { SpeechListener } from './listener.js';

const SAMPLE_MS = 100;
/** The peak, of at most 1, above which somebody is taken to speak. */
const SPEECH_LEVEL = 0.05;
const CLOSING_PAUSE_MS = 2000;

/** Browsers give the microphone only to pages on HTTPS or localhost. */
export const canRecord = (): boolean => 'MediaRecorder' in window && 'mediaDevices' in navigator;

/** Resolves at a pause after speech, at the longest length, or with the signal. */
async function untilUtteranceEnds(stream: MediaStream, signal: AbortSignal): Promise<void> {
  const context = new AudioContext();
  const analyser = new AnalyserNode(context, { fftSize: 8192 });
  context.createMediaStreamSource(stream).connect(analyser);
  const samples = new Float32Array(analyser.fftSize);
  const latestEnd = Date.now() + MAX_RECORDING_SECONDS * 1000;
  let end = latestEnd;
  while (!signal.aborted && Date.now() < end) {
    await new Promise((resolve) => setTimeout(resolve, SAMPLE_MS));
    analyser.getFloatTimeDomainData(samples);
    if (samples.some((sample) => sample > SPEECH_LEVEL)) end = Math.min(latestEnd, Date.now() + CLOSING_PAUSE_MS);
  }
  await context.close();
}

/** Records an utterance, and has the operator's service transcribe it. */
export const listenWithService: SpeechListener = async ({ language, signal, finish, onPhase }) => {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  let recording: Blob;
  try {
    signal.throwIfAborted();
    const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 64_000 });
    const recorded = new Promise<Blob>((resolve) =>
      recorder.addEventListener('dataavailable', ({ data }) => resolve(data)),
    );
    recorder.start();
    onPhase('listening');
    await untilUtteranceEnds(stream, AbortSignal.any([signal, finish]));
    recorder.stop();
    recording = await recorded;
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
  if (signal.aborted || recording.size === 0) return undefined;

  onPhase('transcribing');
  const form = new FormData();
  form.set('language', language);
  form.set('file', recording);
  const { text }: Transcription = await (await request('POST', '/api/transcriptions', form, signal)).json();
  if (!text) throw new Error('no-speech');
  return text;
};
