import type { Page } from '@playwright/test';

/** A Web Speech API that the test plays: `speech.recognizer` is the one listening, and `speech.said` what was spoken. */
export function scriptSpeech(page: Page, { dictation = true, onDevice = false } = {}) {
  return page.addInitScript(
    ([dictation, onDevice]) => {
      const speech = { recognizer: undefined, said: [], current: undefined, voices: [] };
      class Recognizer {
        start() {
          speech.recognizer = this;
          this.onstart();
        }
        abort() {}
      }
      if (onDevice) {
        window.chrome ??= { app: {} };
        let state = 'downloadable';
        Recognizer.prototype.processLocally = false;
        Recognizer.available = async () => state;
        Recognizer.install = async () => {
          state = 'available';
          return true;
        };
      }
      const synthesis = {
        getVoices: () => speech.voices,
        cancel: () => speech.current?.onerror(),
        speak(utterance) {
          speech.current = utterance;
          speech.said.push({
            text: utterance.text,
            lang: utterance.lang,
            rate: Math.round(utterance.rate * 100) / 100,
          });
          utterance.onstart();
        },
      };
      Object.assign(window, {
        speech,
        // The real one takes no scripted voice.
        SpeechSynthesisUtterance: class {
          constructor(text) {
            this.text = text;
          }
        },
        SpeechRecognition: dictation ? Recognizer : undefined,
        webkitSpeechRecognition: undefined,
      });
      Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
    },
    [dictation, onDevice],
  );
}

export const lastSaid = (page: Page) => page.evaluate(() => window.speech.said.at(-1));

export const dictate = (page: Page, words: string) =>
  page.evaluate((transcript) => window.speech.recognizer.onresult({ results: [[{ transcript }]] }), words);

/** Two seconds of a tone, as a WAV file. */
export function toneFile(): Buffer {
  const samples = Buffer.from(Array.from({ length: 16_000 }, (_, at) => 128 + 40 * Math.sin(at / 3)));
  const header = Buffer.from(
    '52494646a43e000057415645666d74201000000001000100401f0000401f00000100080064617461803e0000',
    'hex',
  );
  return Buffer.concat([header, samples]);
}
