// A package that adds a provider with a sign-in. Its models are the scripted model's, at ACME_URL.
export default function (pi) {
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  const model = (id, input) => ({ id, name: id, reasoning: true, input, cost, contextWindow: 200000, maxTokens: 4000 });
  pi.registerProvider("acme", {
    baseUrl: process.env.ACME_URL,
    api: "openai-completions",
    models: [model("large", ["text", "image"]), model("blind", ["text"])],
    oauth: {
      name: "Acme",
      async login({ onAuth, onPrompt }) {
        onAuth({ url: "http://127.0.0.1:9/sign-in" });
        const code = await onPrompt({ message: "Acme's code" });
        if (code !== "sesame") throw new Error(`${code} is not the code`);
        return { access: "acme-access", refresh: "acme-refresh", expires: Date.now() + 86_400_000 };
      },
      refreshToken: async (credentials) => credentials,
      getApiKey: ({ access }) => access,
    },
  });
}
