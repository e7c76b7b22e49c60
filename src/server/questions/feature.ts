import {
  chatReplySchema,
  chatRequestSchema,
  enterpriseChatReplySchema,
  enterpriseChatRequestSchema,
} from '../../contract/chat/chat.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { idempotencyKeyOf } from '../platform/http/idempotency-key-of.js';
import { replyOrStream } from '../platform/http/reply-or-stream.js';
import { askManager } from './ask-manager.js';
import { askQuestion, type ChatFollower, questionQueue } from './ask-question.js';

export const questionsFeature = {
  routes: [
    defineRoute({
      method: 'POST',
      url: '/api/chat',
      summary: 'Ask a question',
      access: 'chat.ask',
      body: chatRequestSchema,
      streams: true,
      idempotent: true,
      reply: chatReplySchema,
      queue: questionQueue,
      handle: ({ platform, scope, body, request, reply }) =>
        replyOrStream(reply, chatReplySchema, (listener?: ChatFollower) =>
          askQuestion(platform, scope, { ...body, idempotencyKey: idempotencyKeyOf(request) }, listener),
        ),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/enterprise/chat',
      summary: 'Ask one of the twelve managers',
      access: 'chat.askManager',
      body: enterpriseChatRequestSchema,
      streams: true,
      idempotent: true,
      reply: enterpriseChatReplySchema,
      queue: questionQueue,
      handle: ({ platform, scope, body, request, reply }) =>
        replyOrStream(reply, enterpriseChatReplySchema, (listener?: ChatFollower) =>
          askManager(platform, scope, { ...body, idempotencyKey: idempotencyKeyOf(request) }, listener),
        ),
    }),
  ],
} satisfies Feature;
