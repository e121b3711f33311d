// What the endpoint form offers. These are product names, the same in every language.

export const APIS: Record<string, string> = {
  "openai-completions": "OpenAI Chat Completions",
  "openai-responses": "OpenAI Responses",
  "anthropic-messages": "Anthropic Messages",
};

export const PRESETS = [
  { title: "Ollama", name: "ollama", address: "http://localhost:11434/v1" },
  { title: "llama.cpp", name: "llama-server", address: "http://localhost:8080/v1" },
  { title: "LM Studio", name: "lm-studio", address: "http://localhost:1234/v1" },
  { title: "vLLM", name: "vllm", address: "http://localhost:8000/v1" },
];

/** A gateway lists hundreds of models. */
export const MOST_SHOWN = 60;

export const fits = (name: string, typed: string) => name.toLowerCase().includes(typed.trim().toLowerCase());
