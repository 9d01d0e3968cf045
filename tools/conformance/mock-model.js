// A mock model API that records prompts. It responds to Claude Code, whose hooks need a completed turn, and returns
// HTTP 400 to the other clients.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const USAGE = { input_tokens: 1, output_tokens: 1 };
const createResponseEvents = (block, delta, stopReason) => [
  { type: 'message_start', message: { id: stopReason, type: 'message', role: 'assistant', content: [], usage: USAGE } },
  { type: 'content_block_start', index: 0, content_block: block },
  { type: 'content_block_delta', index: 0, delta },
  { type: 'content_block_stop', index: 0 },
  { type: 'message_delta', delta: { stop_reason: stopReason }, usage: USAGE },
  { type: 'message_stop' },
];
const END_TURN_EVENTS = createResponseEvents(
  { type: 'text', text: '' },
  { type: 'text_delta', text: 'Done.' },
  'end_turn',
);
const createToolUseEvents = ({ name, input }) =>
  createResponseEvents(
    { type: 'tool_use', id: 'toolu_1', name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
    'tool_use',
  );

const collectStrings = (value) =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(collectStrings);

/** Starts the server. It responds with `toolCall` once, to the first request that offers that tool. */
export async function startMockModel(toolCall) {
  const prompts = [];
  const pendingToolCalls = toolCall ? [toolCall] : [];
  const server = createServer(async (request, response) => {
    const body = request.method === 'POST' ? await json(request) : undefined;
    if (body) prompts.push(collectStrings(body).join('\n'));
    if (request.url.startsWith('/v1/messages')) {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      const events = body?.tools?.some(({ name }) => name === pendingToolCalls[0]?.name)
        ? createToolUseEvents(pendingToolCalls.pop())
        : END_TURN_EVENTS;
      response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
    } else {
      response.writeHead(400, { 'content-type': 'application/json' });
      response.end(
        JSON.stringify({
          error: { code: 400, message: 'The mock model records this request and does not complete it.' },
        }),
      );
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Returns the longest prompt, because some clients send a second request for a title. */
    getPrompt: () => prompts.toSorted((a, b) => b.length - a.length)[0],
    close: () => server.close().closeAllConnections(),
  };
}
