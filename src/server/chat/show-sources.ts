import type { Message } from '../../contract/chat/messages.js';
import type { Answer } from '../../engine/answer/answer.js';
import type { MessageBody, Switches } from './tables.js';

type Sources = 'citations' | 'followUps' | 'webResults';

/** What goes with an answer's text, as the switches allow. */
export function showSources(
  { citations, followUps, webResults }: Pick<Answer, Sources>,
  switches: Switches,
): Pick<Message, Sources> & Pick<MessageBody, 'cited'> {
  return {
    cited: citations.map(({ framework, clause }) => ({ framework, clause })),
    citations: switches.citations ? citations : undefined,
    followUps: switches.followUps ? followUps : undefined,
    webResults: webResults.length > 0 ? webResults : undefined,
  };
}

/** On every plan, whatever the switches. */
export function showFit({ fit, choices }: Pick<Message, 'fit' | 'choices'>): Pick<Message, 'fit' | 'choices'> {
  return { fit, choices: choices?.length ? choices : undefined };
}
