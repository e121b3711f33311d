// A process's first request loads and compiles its API's client, which takes far longer than the request itself.
// This goes through that code ahead of time. It opens no socket, and uses nothing of the session but the API's name.

// pi-ai's own implementations, since an extension may have registered another under the same name.
const MAKERS = {
  "anthropic-messages": "anthropicMessagesApi",
  "openai-completions": "openAICompletionsApi",
  "openai-responses": "openAIResponsesApi",
  "openai-codex-responses": "openAICodexResponsesApi",
  "azure-openai-responses": "azureOpenAIResponsesApi",
  "google-generative-ai": "googleGenerativeAIApi",
  "mistral-conversations": "mistralConversationsApi",
};
/** These send only through the `fetch` that they are given. The others are stopped once their request is built. */
const TAKE_FETCH = ["anthropic-messages", "openai-completions", "openai-responses"];
const ANSWER = 'data: {"choices":[{"delta":{"content":"."},"finish_reason":"stop"}]}\n\ndata: [DONE]\n\n';
const MODEL = {
  id: "rehearsal",
  provider: "pidesk",
  baseUrl: "rehearsal://nowhere",
  input: ["text"],
  contextWindow: 100_000,
  maxTokens: 100,
  cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
};
const pisFetch = globalThis.fetch; // Before an extension can wrap it.
const rehearsed = new Set();

function stop() {
  throw new Error("This is only a rehearsal");
}

async function answer(_, request) {
  // Node's fetch does all its own work, and then hands the request to the dispatcher. Bun's has none.
  const dispatcher = { dispatch: stop };
  if (!process.versions.bun) await pisFetch("http://127.0.0.1:0/", { ...request, dispatcher }).catch(() => {});
  return new Response(ANSWER, { headers: { "content-type": "text/event-stream" } });
}

/** `ai` is pi-ai. Resolves to how the rehearsal ended, or to nothing if there was none to do. */
export async function rehearse(ai, api) {
  const make = ai[MAKERS[api]];
  if (!make || rehearsed.has(api)) return;
  rehearsed.add(api);
  const messages = [{ role: "user", content: [{ type: "text", text: "." }], timestamp: 0 }];
  const sending = TAKE_FETCH.includes(api) ? { fetch: answer } : { onPayload: stop };
  const options = { apiKey: "none", maxRetries: 0, ...sending };
  const stream = make().streamSimple({ ...MODEL, api }, { messages }, options);
  return (await stream.result()).stopReason;
}
