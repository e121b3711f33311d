// A process's first prompt loads and compiles much of pi, which takes far longer than the prompt itself. This goes
// through that code ahead of time, in a session in memory. It opens no socket, and of the real session it uses only
// the API's name.
import { hasSubscribers } from "node:diagnostics_channel";
import { Duplex } from "node:stream";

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
const NOTHING_LOADED = {
  getSkills: () => ({ skills: [] }),
  getPrompts: () => ({ prompts: [] }),
  getAgentsFiles: () => ({ agentsFiles: [] }),
  getSystemPrompt: () => undefined,
  getAppendSystemPrompt: () => [],
};
// Before an extension can replace them.
const pisFetch = globalThis.fetch;
const pisDispatcher = globalThis[Symbol.for("undici.globalDispatcher.2")];
const rehearsed = new Set();

function stop() {
  throw new Error("This is only a rehearsal");
}

/** Stands in for a connection, and answers the first request on it. */
function connect(_, connected) {
  const head = "HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n";
  const line = new Duplex({ read() {}, write: (_chunk, _encoding, done) => done() });
  setImmediate(() => {
    connected(null, line);
    setImmediate(() => line.push(`${head}${ANSWER.length.toString(16)}\r\n${ANSWER}\r\n0\r\n\r\n`));
  });
}

/** Node's fetch does its own work, and then hands the request to a dispatcher. Bun's has none. */
async function answer(_, request) {
  const headers = { "content-type": "text/event-stream" };
  if (process.versions.bun) return new Response(ANSWER, { headers });
  // Whoever traces requests must not see this one.
  const real = pisDispatcher && !hasSubscribers("undici:request:create");
  const dispatcher = real
    ? new pisDispatcher.constructor({ connect, httpProxy: "", httpsProxy: "" })
    : { dispatch: stop };
  const response = pisFetch("http://127.0.0.1:0/", { ...request, dispatcher });
  return response.catch(() => new Response(ANSWER, { headers })).finally(() => void dispatcher.close?.());
}

/** `sdk` is pi's package and `ai` is pi-ai. Resolves to how the rehearsal ended, or to nothing if there was none. */
export async function rehearse(sdk, ai, api) {
  const make = ai[MAKERS[api]];
  if (!make || rehearsed.has(api)) return;
  rehearsed.add(api);
  const model = { ...MODEL, api };
  const sending = TAKE_FETCH.includes(api) ? { fetch: answer } : { onPayload: stop };
  const { session } = await sdk.createAgentSession({
    model,
    sessionManager: sdk.SessionManager.inMemory(),
    settingsManager: sdk.SettingsManager.inMemory({ retry: { enabled: false }, compaction: { enabled: false } }),
    resourceLoader: {
      ...NOTHING_LOADED,
      getExtensions: () => ({ extensions: [], runtime: sdk.createExtensionRuntime() }),
    },
    modelRuntime: {
      getModel: () => model,
      getPhysicalModel: () => model,
      hasConfiguredAuth: () => true,
      streamSimple: (_, context) => make().streamSimple(model, context, { apiKey: "none", maxRetries: 0, ...sending }),
    },
  });
  try {
    await session.prompt(".");
    return session.messages.at(-1).stopReason;
  } finally {
    session.dispose();
  }
}
